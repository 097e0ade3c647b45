//! What hosts and members ask of a room.

use std::sync::Arc;

use noughts_table::room::{Names, Newcomer, Room, RoomAction, Settings};
use tokio::sync::watch;

use crate::base::address::Address;
use crate::base::clock;
use crate::base::limits::ROOM_LIFE;
use crate::services::code::Reason;
use crate::services::live_room::{RoomScene, RoomSubscription};
use crate::services::problem::{Problem, Result};
use crate::services::state::Services;
use crate::store::records::footprint;
use crate::store::records::player::PlayerId;
use crate::store::records::room::StoredRoom;
use crate::store::records::room_id::{NoSuchRoom, RoomCode, RoomId};

impl Services {
    pub async fn create_room(
        &self,
        host: PlayerId,
        from: Address,
        settings: Settings,
    ) -> Result<Arc<RoomScene>> {
        self.growth
            .new_rooms
            .take(from)
            .map_err(|wait| Problem::too_many("rooms from here", wait))?;
        let space = self.growth.reserve(from, footprint::ROOM)?;
        loop {
            let room = Arc::new(StoredRoom {
                id: RoomId::generate(),
                code: RoomCode::generate(),
                revision: 0,
                host: Some(host),
                expires_at: clock::ahead(ROOM_LIFE),
                players: Default::default(),
                room: Room::new(settings),
            });
            if self.store.create_room(room.clone()).await? {
                space.keep();
                return Ok(Arc::new(RoomScene {
                    room,
                    present: Default::default(),
                    tables: Vec::new(),
                }));
            }
        }
    }

    /// Wrong codes are counted. An id, which a link holds, is too long to guess and always works.
    pub async fn find_room(&self, player: PlayerId, from: Address, typed: &str) -> Result<RoomId> {
        if let Ok(id) = typed.parse() {
            return Ok(id);
        }
        let too_many =
            |wait| Problem::too_many("wrong codes", wait).because(Reason::TooManyWrongCodes);
        let own_guess = self.wrong_codes_by_player.reserve(player, 1).map_err(too_many)?;
        // What cannot be a code is no guess, and so costs the rest of the school nothing.
        let Ok(code) = typed.parse() else {
            own_guess.keep();
            return Err(NoSuchRoom.into());
        };
        let shared_guess = self.wrong_codes_by_address.reserve(from, 1).map_err(too_many)?;
        self.store.room_with_code(&code).await?.ok_or_else(|| {
            own_guess.keep();
            shared_guess.keep();
            NoSuchRoom.into()
        })
    }

    pub async fn join_room(
        &self,
        id: RoomId,
        player: PlayerId,
        from: Address,
        newcomer: Newcomer<'_>,
    ) -> Result<Arc<RoomScene>> {
        let (space, mut bytes) = (self.growth.reserve(from, footprint::MEMBER)?, 0);
        let join = |stored: &mut StoredRoom, now| {
            if stored.member(player).is_none() {
                let is_host = stored.host == Some(player);
                let member =
                    stored.room.admit(newcomer.clone(), is_host, now, fastrand::u64(..))?;
                stored.players.insert(member, player);
                bytes = footprint::MEMBER;
            }
            self.topics.company.note_read(id, player);
            Ok(())
        };
        let scene = self.step_room(id, join).await?;
        space.keep_only(bytes);
        Ok(scene)
    }

    pub async fn act_in_room(
        &self,
        id: RoomId,
        player: PlayerId,
        action: RoomAction,
        names: &Names,
    ) -> Result<Arc<RoomScene>> {
        self.step_room(id, |stored, now| {
            let caller = stored.caller(player)?;
            Ok(stored.room.apply(caller, action.clone(), names, now, fastrand::u64(..))?)
        })
        .await
    }

    /// Reading a room shows that the reader is there.
    pub async fn read_room(&self, id: RoomId, player: PlayerId) -> Result<Arc<RoomScene>> {
        let turn = self.room_turns.turn(id).await;
        let room = self.stored_room(id).await?;
        drop(turn);
        let caller = room.caller(player)?;
        self.topics.company.note_read(id, player);
        if caller.is_host || room.expires_at <= clock::now() {
            return self.advance_room(id).await;
        }
        Ok(Arc::new(RoomScene {
            room,
            present: self.topics.company.present(id),
            tables: Vec::new(),
        }))
    }

    pub async fn watch_room(&self, id: RoomId, player: PlayerId) -> Result<RoomSubscription> {
        let live = self.topics.rooms.hold(id, || watch::Sender::new(None));
        let mut presence = None;
        let arrive = |stored: &mut StoredRoom, _| {
            stored.caller(player)?;
            presence = Some(self.topics.company.stay(id, player));
            Ok(())
        };
        self.step_room(id, arrive).await?;
        Ok(RoomSubscription::new(live, player, presence.unwrap_or_default()))
    }
}
