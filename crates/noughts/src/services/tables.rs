//! Online play. The server is the referee: it judges an action, and commits what that changes.

use std::sync::Arc;
use std::time::Duration;

use noughts_engine::BySide;
use noughts_table::Refusal;
use noughts_table::Table;
use noughts_table::online::{Action, Order, Request};
use noughts_table::time::Moment;

use crate::base::address::Address;
use crate::base::limits::{ABSENCE_BEFORE_ABANDONING, OPEN_TABLES_PER_PLAYER};
use crate::base::registry::Turn;
use crate::base::throttle::Reservation;
use crate::services::code::Code;
use crate::services::live_table::{HeldTable, LiveTable};
use crate::services::problem::{Problem, Result};
use crate::services::state::Services;
use crate::services::topics::Topics;
use crate::store::records::footprint;
use crate::store::records::player::PlayerId;
use crate::store::records::table::StoredTable;
use crate::store::records::table_id::TableId;

/// What a table becomes at this moment. None if it stays as it is.
type Change<'a> =
    &'a (dyn Fn(&StoredTable, Moment) -> std::result::Result<Option<StoredTable>, Refusal> + Sync);

impl Services {
    pub async fn create_table(
        &self,
        host: PlayerId,
        from: Address,
        table: Table,
    ) -> Result<Arc<StoredTable>> {
        let allowed = self.growth.new_tables.take(from);
        allowed.map_err(|wait| Problem::too_many("invitations from here", wait))?;
        let room = self.growth.reserve(from, footprint::TABLE)?;
        let _seat = self.reserve_seat(host).await?;
        let table = Arc::new(StoredTable::new(host, table));
        self.store.create_table(table.clone()).await?;
        room.keep();
        Ok(table)
    }

    /// The table has every change that was acknowledged before this call, by any node.
    pub async fn open_table(&self, id: TableId) -> Result<HeldTable> {
        let Topics { tables, presence, departures, .. } = &*self.topics;
        let live = tables.hold(id, || {
            LiveTable::new(id, presence.clone(), departures.clone(), self.topics.elsewhere(id))
        });
        if self.store.link().is_some() {
            live.outdate();
        }
        self.refresh(&live).await?;
        live.table().map(|_| live)
    }

    pub(super) async fn refresh(&self, live: &LiveTable) -> Result<()> {
        let _turn = live.turn.lock().await;
        live.catch_up(&self.store).await
    }

    /// A player's action, from a request or a socket. Once begun, it must be left to finish.
    pub async fn act(
        &self,
        live: &LiveTable,
        player: PlayerId,
        from: Address,
        request: Request,
    ) -> Result<Arc<StoredTable>> {
        let is_joining = matches!(request.action, Action::Join { .. });
        let _seat =
            if is_joining { Box::pin(self.make_room(live, player, &request)).await? } else { None };
        let change = |table: &StoredTable, now| {
            let after = table.after(player, &request, now)?;
            let is_abandoning = request.action == Action::Abandon && after.is_some();
            if is_abandoning
                && self.wait_to_abandon(table, self.topics.connected(table)) != Some(Duration::ZERO)
            {
                return Err(Refusal::TooSoon);
            }
            Ok(after)
        };
        self.apply(live, Some(from), &change).await
    }

    /// How much longer the player to move must stay away for the round to be abandoned.
    pub fn wait_to_abandon(
        &self,
        table: &StoredTable,
        connected: BySide<bool>,
    ) -> Option<Duration> {
        // Nobody has to stay while a room is paused.
        let side = table.table.turn().filter(|&side| !connected[side] && !table.table.is_held())?;
        let unmoved =
            Duration::from_micros((self.now().wall - table.table.moved_at()).max(0) as u64);
        let away = self.topics.departures.absence(table.id, table.seats[side]?);
        Some(ABSENCE_BEFORE_ABANDONING.saturating_sub(away.min(unmoved)))
    }

    /// Lets the clock, or a room, act at a table.
    pub(super) async fn order(&self, id: TableId, order: Order) -> Result<()> {
        let live = self.open_table(id).await?;
        // It is the stored row that has called for this, whatever a copy in memory says.
        live.outdate();
        self.apply(&live, None, &|table, now| table.after_order(order.clone(), now)).await.map(drop)
    }

    async fn leave(&self, player: PlayerId, id: TableId) -> Result<()> {
        let live = self.open_table(id).await?;
        match self
            .apply(&live, None, &|table, now| table.after(player, &Action::Leave.into(), now))
            .await
        {
            Err(problem) if live.table()?.seat_of(player).is_some() => Err(problem),
            _ => Ok(()),
        }
    }

    /// `payer` is charged for what the round grows by.
    async fn apply(
        &self,
        live: &LiveTable,
        payer: Option<Address>,
        change: Change<'_>,
    ) -> Result<Arc<StoredTable>> {
        let _turn = live.turn.lock().await;
        loop {
            let (before, after) = self.judge(live, change).await?;
            let Some(after) = after.map(Arc::new) else { return Ok(before) };
            let added = after.round_footprint().saturating_sub(before.round_footprint());
            let room = payer.map(|payer| self.growth.reserve(payer, added)).transpose()?;
            if self.store.change_table(before, after.clone()).await? {
                room.into_iter().for_each(Reservation::keep);
                return Ok(after);
            }
            // Someone else changed the row first, so the action is judged again.
            live.outdate();
        }
    }

    /// The table before and after. The database checks an acceptance as it is written, but a
    /// refusal writes nothing, so it must not rest on a copy that another node has outdated.
    async fn judge(
        &self,
        live: &LiveTable,
        change: Change<'_>,
    ) -> Result<(Arc<StoredTable>, Option<StoredTable>)> {
        let mut may_be_behind = self.store.link().is_some();
        loop {
            live.catch_up(&self.store).await?;
            let before = live.table()?;
            match change(&before, self.now()) {
                Err(_) if std::mem::take(&mut may_be_behind) => live.outdate(),
                verdict => return Ok((before, verdict?)),
            }
        }
    }

    /// Making room may cost the player a table, which a refused or repeated join must not.
    async fn make_room(
        &self,
        live: &LiveTable,
        player: PlayerId,
        join: &Request,
    ) -> Result<Option<Turn<PlayerId>>> {
        let turn = live.turn.lock().await;
        let (_, after) = self.judge(live, &|table, now| table.after(player, join, now)).await?;
        drop(turn);
        if after.is_some() { self.reserve_seat(player).await } else { Ok(None) }
    }

    /// Holds room for one more seat. At the limit, the player leaves their oldest finished table.
    /// A player's requests take turns, so that each counts the seat that the one before it took.
    async fn reserve_seat(&self, player: PlayerId) -> Result<Option<Turn<PlayerId>>> {
        let Some(most) = self.limits.apply(OPEN_TABLES_PER_PLAYER) else { return Ok(None) };
        let turn = self.seat_reservations.turn(player).await;
        if self.store.count_seats(player).await? >= most {
            let Some(spare) = self.store.idle_table(player).await? else {
                let detail = format!("You have {most} games open. Leave one to start another.");
                return Err(Problem::new(Code::TooManyTables, detail));
            };
            self.leave(player, spare).await?;
        }
        Ok(Some(turn))
    }
}
