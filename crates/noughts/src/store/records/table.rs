//! What the server adds to a table: who holds each seat, and each round's game ID.

use std::borrow::Cow;

use noughts_engine::{BySide, Side};
use noughts_table::online::{Action, Order, Request};
use noughts_table::time::Moment;
use noughts_table::{Refusal, Table};
use serde::de::Error as _;
use serde::{Deserialize, Serialize};

use crate::base::clock::Micros;
use crate::base::json::to_json;
use crate::store::records::footprint;
use crate::store::records::game::{Opponent, StoredGame};
use crate::store::records::game_id::GameId;
use crate::store::records::player::PlayerId;
use crate::store::records::room_id::RoomId;
use crate::store::records::table_id::TableId;

/// Raise this when a release stores something that the one before it would drop.
const FORMAT: u32 = 3;

#[derive(Clone)]
pub struct StoredTable {
    pub id: TableId,
    /// Unlike the version that players see, it also rises when a guest's seat goes to an account.
    pub revision: i64,
    pub seats: BySide<Option<PlayerId>>,
    pub table: Table,
    /// The room that has yet to count its round.
    pub owed_to: Option<RoomId>,
    /// There is none until both seats are taken.
    round: Option<RoundStart>,
}

#[derive(Clone, Serialize, Deserialize)]
struct RoundStart {
    id: GameId,
    started_at: Micros,
}

/// The `state` column.
#[derive(Serialize, Deserialize)]
struct State<'a> {
    /// Release 0.1 wrote none.
    #[serde(default)]
    format: u32,
    online: Cow<'a, Table>,
    round: Cow<'a, Option<RoundStart>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Waiting,
    Playing,
    Over,
}

impl Phase {
    pub fn as_str(self) -> &'static str {
        match self {
            Phase::Waiting => "waiting",
            Phase::Playing => "playing",
            Phase::Over => "over",
        }
    }
}

impl StoredTable {
    pub fn new(host: PlayerId, table: Table) -> StoredTable {
        let seats = BySide { x: Some(host), o: None };
        StoredTable {
            id: TableId::generate(),
            revision: 0,
            seats,
            table,
            owed_to: None,
            round: None,
        }
    }

    pub fn in_room(
        id: TableId,
        room: RoomId,
        seats: BySide<Option<PlayerId>>,
        table: Table,
    ) -> StoredTable {
        let round = Some(RoundStart { id: GameId::generate(), started_at: table.moved_at() });
        StoredTable { id, revision: 0, seats, table, owed_to: Some(room), round }
    }

    pub fn read(
        id: TableId,
        revision: i64,
        seats: BySide<Option<PlayerId>>,
        state: &str,
        deadline: Option<Micros>,
        owed_to: Option<RoomId>,
    ) -> serde_json::Result<StoredTable> {
        let State { format, online, round } = serde_json::from_str(state)?;
        if format > FORMAT {
            return Err(serde_json::Error::custom("a newer version of noughts wrote this table"));
        }
        Ok(StoredTable {
            id,
            revision,
            seats,
            table: online.into_owned().with_deadline(deadline),
            owed_to,
            round: round.into_owned(),
        })
    }

    pub fn state(&self) -> String {
        let (online, round) = (Cow::Borrowed(&self.table), Cow::Borrowed(&self.round));
        to_json(&State { format: FORMAT, online, round })
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side] == Some(player))
    }

    pub fn phase(&self) -> Phase {
        match (&self.round, self.table.rounds().ending()) {
            (None, _) => Phase::Waiting,
            (Some(_), None) => Phase::Playing,
            (Some(_), Some(_)) => Phase::Over,
        }
    }

    /// The table after a request by this player. None for a repeat.
    pub fn after(
        &self,
        player: PlayerId,
        request: &Request,
        now: Moment,
    ) -> Result<Option<StoredTable>, Refusal> {
        let seat = self.seat_of(player);
        if self.table.is_repeat(seat, request) {
            return Ok(None);
        }
        let mut next = self.successor(now)?;
        next.table.apply(seat, request.clone(), now, fastrand::u64(..))?;
        match seat {
            // Joining is all that someone without a seat can do.
            None => next.seats.o = Some(player),
            Some(side) if !next.table.is_seated(side) => next.seats[side] = None,
            Some(_) => {}
        }
        if seat.is_none() || next.table.round() != self.table.round() {
            next.round = Some(RoundStart { id: GameId::generate(), started_at: now.wall });
        }
        Ok(Some(next))
    }

    /// None if the order changes nothing. A table does not expire before its room has counted it.
    pub fn after_order(&self, order: Order, now: Moment) -> Result<Option<StoredTable>, Refusal> {
        let mut next = self.successor(now)?;
        next.table.obey(order, now);
        let must_stay = next.table.has_expired() && self.owed_to.is_some();
        Ok((next.table != self.table && !must_stay).then_some(next))
    }

    /// A seat whose player has been deleted is first left, as they would have left it.
    fn successor(&self, now: Moment) -> Result<StoredTable, Refusal> {
        let mut next = StoredTable { revision: self.revision + 1, ..self.clone() };
        for side in Side::BOTH {
            if self.seats[side].is_none() && self.table.is_seated(side) {
                next.table.apply(Some(side), Action::Leave.into(), now, 0)?;
            }
        }
        Ok(next)
    }

    /// The room that the round will take in both histories. It is paid for as it grows, so that
    /// resigning and leaving cost nothing.
    pub fn round_footprint(&self) -> u32 {
        let (players, moves) = (self.table.players(), self.table.rounds().game().moves().len());
        let copy = |them| footprint::game_of(players[them].name.as_str(), Some(players), moves);
        if moves == 0 { 0 } else { copy(Side::X) + copy(Side::O) }
    }

    /// The current round, as a game in the history of whoever plays `you`. None until it has a move.
    pub fn game(&self, you: Side) -> Option<StoredGame> {
        let (rounds, players) = (self.table.rounds(), self.table.players());
        let RoundStart { id, started_at } =
            self.round.clone().filter(|_| !rounds.game().moves().is_empty())?;
        Some(StoredGame {
            id,
            started_at,
            game: rounds.game().clone(),
            you,
            stop: rounds.stop(),
            opponent: Opponent::Online { name: players[you.other()].name.as_str().into() },
            players: Some(players.clone()),
            table: Some(self.id.as_str().into()),
        })
    }
}
