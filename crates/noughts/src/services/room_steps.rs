//! The one way that a room changes. Each step counts the rounds that are over, makes a change,
//! pairs whoever is free, and brings the room's tables into line. Any node may take one at any time.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{Stream, StreamExt, stream};
use noughts_table::Stop;
use noughts_table::online::Order;
use tokio::time::{Instant, sleep_until};

use crate::base::clock::{self, Micros};
use crate::base::limits::ROOM_LIFE;
use crate::services::live_room::RoomScene;
use crate::services::problem::Result;
use crate::services::state::Services;
use crate::store::records::room::StoredRoom;
use crate::store::records::room_id::{NoSuchRoom, RoomId};
use crate::store::records::table::{Phase, StoredTable};
use crate::store::rooms::RoomChange;

/// Few enough to leave the database's readers free for moves.
const ROOMS_AT_ONCE: usize = 3;

impl Services {
    /// `change` is given the time by the clock of play. It may run more than once.
    pub(super) async fn step_room(
        &self,
        id: RoomId,
        mut change: impl FnMut(&mut StoredRoom, Micros) -> Result<()>,
    ) -> Result<Arc<RoomScene>> {
        let _turn = self.room_turns.turn(id).await;
        loop {
            // In this order, the room is never older than its tables, and so knows them all.
            let tables = self.store.tables_owed_to(id).await?;
            let before = self.stored_room(id).await?;
            let (over, mut playing): (Vec<_>, _) =
                tables.into_iter().partition(|it| it.phase() == Phase::Over);
            let now = self.now();
            if before.expires_at <= now.wall {
                self.give_orders(&playing, |_| Some(Order::Stop(Stop::Abandoned))).await?;
                self.store.delete_room(id).await?;
                continue;
            }

            let mut after = StoredRoom::clone(&before);
            for table in &over {
                after.room.count(table.id.as_str(), table.table.rounds().outcome(), now.play);
            }
            change(&mut after, now.play)?;
            let present = self.topics.company.present(id);
            let begun = after.pair(&present, now);
            let mut room = before.clone();
            if after != *before || !over.is_empty() {
                room = Arc::new(StoredRoom {
                    revision: before.revision + 1,
                    expires_at: clock::ahead(ROOM_LIFE),
                    ..after
                });
                playing.extend(begun.iter().cloned());
                let counted = over.iter().map(|table| table.id).collect();
                if !self
                    .store
                    .change_room(RoomChange { before, after: room.clone(), counted, begun })
                    .await?
                {
                    continue;
                }
            }

            let scene = Arc::new(RoomScene { room, present, tables: playing });
            self.topics.show_room(id, Some(scene.clone()));
            let order = |it: &StoredTable| scene.room.room.order_for(it.id.as_str(), &it.table);
            // The change is made. If this fails, the next step tries again.
            let _ = self.give_orders(&scene.tables, order).await;
            return Ok(scene);
        }
    }

    pub(super) async fn advance_room(&self, id: RoomId) -> Result<Arc<RoomScene>> {
        self.step_room(id, |_, _| Ok(())).await
    }

    pub(super) async fn stored_room(&self, id: RoomId) -> Result<Arc<StoredRoom>> {
        let known =
            self.topics.rooms.get(&id).and_then(|live| Some(live.borrow().as_ref()?.room.clone()));
        self.store.room(id, known).await?.ok_or_else(|| {
            self.topics.show_room(id, None);
            NoSuchRoom.into()
        })
    }

    /// For all that no event tells of: time passing, people coming and going, and lost events.
    /// The rooms are spread over `span`, since all their news at once would hold up moves.
    pub(super) async fn advance_rooms(&self, span: Duration) -> Result<()> {
        let mut ids = [self.store.due_rooms().await?, self.topics.rooms.keys()].concat();
        ids.sort_by(|one, other| one.as_str().cmp(other.as_str()));
        ids.dedup();
        let (began, gap) = (Instant::now(), span / ids.len().max(1) as u32);
        let in_turn = async |(id, place)| {
            sleep_until(began + gap * place).await;
            id
        };
        self.advance_each(stream::iter(ids.into_iter().zip(0..)).then(in_turn)).await;
        sleep_until(began + span).await;
        Ok(())
    }

    /// So that a result is seen at once.
    pub(super) async fn advance_stirred_rooms(&self) {
        loop {
            self.topics.stirred_rooms.arrival.notified().await;
            self.advance_each(stream::iter(self.topics.stirred_rooms.take())).await;
        }
    }

    /// A room that fails has been logged, and gets its turn again.
    async fn advance_each(&self, ids: impl Stream<Item = RoomId>) {
        let advance = async |id| drop(self.advance_room(id).await);
        ids.for_each_concurrent(ROOMS_AT_ONCE, advance).await;
    }

    async fn give_orders(
        &self,
        tables: &[StoredTable],
        order: impl Fn(&StoredTable) -> Option<Order>,
    ) -> Result<()> {
        let mut orders = Vec::new();
        for table in tables {
            orders.extend(order(table).map(|order| self.order(table.id, order)));
        }
        join_all(orders).await.into_iter().collect()
    }
}
