//! What the server adds to a room: its code, and the player behind its host and each member.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};

use noughts_engine::BySide;
use noughts_table::room::{Caller, MemberId, Room, RoomSnapshot};
use noughts_table::time::Moment;
use serde::de::Error as _;
use serde::{Deserialize, Serialize};

use crate::base::clock::Micros;
use crate::base::json::to_json;
use crate::store::records::player::PlayerId;
use crate::store::records::room_id::{NoSuchRoom, RoomCode, RoomId};
use crate::store::records::table::StoredTable;
use crate::store::records::table_id::TableId;

/// Raise this when a release stores something that the one before it would drop.
const FORMAT: u32 = 1;

/// Two moments that are always past. The first also keeps the clock of play going.
pub const DUE_WHILE_PLAYING: Micros = 0;
const DUE_WHILE_COUNTING: Micros = 1;

#[derive(Clone, PartialEq)]
pub struct StoredRoom {
    pub id: RoomId,
    pub code: RoomCode,
    pub revision: i64,
    pub host: Option<PlayerId>,
    pub expires_at: Micros,
    pub players: BTreeMap<MemberId, PlayerId>,
    pub room: Room,
}

/// The `state` column.
#[derive(Serialize, Deserialize)]
struct State<'a> {
    format: u32,
    room: Cow<'a, Room>,
}

impl StoredRoom {
    pub fn state(&self) -> String {
        to_json(&State { format: FORMAT, room: Cow::Borrowed(&self.room) })
    }

    pub fn read_state(state: &str) -> serde_json::Result<Room> {
        match serde_json::from_str(state)? {
            State { format: ..=FORMAT, room } => Ok(room.into_owned()),
            _ => Err(serde_json::Error::custom("a newer version of noughts wrote this room")),
        }
    }

    /// When it next needs a step.
    pub fn due(&self) -> Micros {
        match (self.room.is_playing(), self.room.has_rounds_to_count()) {
            (true, _) => DUE_WHILE_PLAYING,
            // A crash may have come between the room's change and its orders to the tables.
            (false, true) => DUE_WHILE_COUNTING,
            (false, false) => self.expires_at,
        }
    }

    pub fn member(&self, player: PlayerId) -> Option<MemberId> {
        self.players.iter().find(|&(_, it)| *it == player).map(|(&member, _)| member)
    }

    /// To anyone but its host and members, the room does not exist.
    pub fn caller(&self, player: PlayerId) -> Result<Caller, NoSuchRoom> {
        let caller = Caller { is_host: self.host == Some(player), member: self.member(player) };
        (caller.is_host || caller.member.is_some()).then_some(caller).ok_or(NoSuchRoom)
    }

    pub fn snapshot(
        &self,
        caller: Caller,
        present: &HashSet<PlayerId>,
        now: Micros,
    ) -> RoomSnapshot {
        let is_present = |member| self.players.get(&member).is_some_and(|it| present.contains(it));
        self.room.snapshot(caller, &is_present, now)
    }

    /// Forgets those who have gone, and gives a new table for each pair that can begin.
    pub fn pair(&mut self, present: &HashSet<PlayerId>, now: Moment) -> Vec<StoredTable> {
        let StoredRoom { id, players, room, .. } = self;
        // A member has no player after deleting their account, or signing in as another member.
        room.keep_only(|member| players.contains_key(&member));
        players.retain(|&member, _| room.has_member(member));
        let is_present = |member| players.get(&member).is_some_and(|it| present.contains(it));
        let pairs = room.pair(&is_present, &mut || TableId::generate().as_str().into(), now.play);
        let table = |(table_id, members): (String, BySide<MemberId>)| {
            let seats = BySide::from_fn(|side| players.get(&members[side]).copied());
            let table = room.table_for(id.as_str().into(), members, now)?;
            Some(StoredTable::in_room(table_id.parse().ok()?, *id, seats, table))
        };
        pairs.into_iter().filter_map(table).collect()
    }
}
