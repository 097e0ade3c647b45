//! The tables that are in use. Each stays in memory only while a socket or a request holds it.

use std::sync::Arc;

use noughts_engine::BySide;

use super::live::{HeldTable, LiveTable};
use super::presence::{Attendance, Presence, Scope};
use super::{Table, TableId};
use crate::accounts::PlayerId;
use crate::http::Result;
use crate::registry::Registry;
use crate::storage::Store;

pub struct Hub {
    live: Registry<TableId, LiveTable>,
    /// There is none if this is the only node.
    presence: Option<Arc<Presence>>,
}

impl Hub {
    pub fn new(store: &Store) -> Hub {
        Hub { live: Registry::default(), presence: store.is_shared().then(Arc::default) }
    }

    /// The table has every change that was acknowledged before this call, by any node.
    pub async fn open(&self, store: &Store, id: TableId) -> Result<HeldTable> {
        let new = || LiveTable::new(id, self.presence.clone(), self.elsewhere(id));
        let live = self.live.hold(id, new);
        let may_be_behind = || store.is_shared() || live.revision().is_none();
        if may_be_behind() {
            live.load_if(store, may_be_behind).await?;
        }
        live.table().map(|_| live)
    }

    /// Call this when a table has reached `revision`, or may have changed, other than by this hub.
    pub async fn refresh(&self, store: &Store, id: TableId, revision: Option<i64>) -> Result<()> {
        let Some(live) = self.live.get(&id) else { return Ok(()) };
        live.load_if(store, || revision.is_none() || live.revision() < revision).await
    }

    pub fn is_behind(&self, id: TableId, revision: i64) -> bool {
        self.live.get(&id).is_some_and(|live| live.revision() < Some(revision))
    }

    pub fn tables(&self) -> Vec<TableId> {
        self.live.keys_where(|_| true)
    }

    pub fn connected(&self, table: &Table) -> BySide<bool> {
        let (live, elsewhere) = (self.live.get(&table.id), self.elsewhere(table.id));
        let is_here =
            |it| elsewhere.contains(&it) || live.as_ref().is_some_and(|live| live.has(it));
        BySide::from_fn(|side| table.seats[side].is_some_and(is_here))
    }

    /// This node's signed-in visitors, for the other nodes.
    pub fn attendance(&self, scope: Scope) -> Vec<(TableId, Vec<PlayerId>)> {
        let changed = self.presence.as_deref().map(Presence::take_notes).unwrap_or_default();
        let tables = if scope == Scope::Changes { changed } else { self.tables() };
        let players = |id| self.live.get(&id).map(|live| live.players()).unwrap_or_default();
        tables.into_iter().map(|id| (id, players(id))).collect()
    }

    pub async fn visitors_changed(&self) {
        match &self.presence {
            Some(presence) => presence.noted().await,
            None => std::future::pending().await,
        }
    }

    pub fn hear(&self, report: Attendance) {
        self.update_elsewhere(|presence| presence.hear(report));
    }

    pub fn forget_silent_nodes(&self) {
        self.update_elsewhere(Presence::lapse);
    }

    fn update_elsewhere(&self, update: impl FnOnce(&Presence) -> Vec<TableId>) {
        let touched = self.presence.as_deref().map(update).unwrap_or_default();
        for id in touched {
            if let Some(live) = self.live.get(&id) {
                live.set_elsewhere(self.elsewhere(id));
            }
        }
    }

    fn elsewhere(&self, id: TableId) -> Vec<PlayerId> {
        self.presence.as_ref().map(|presence| presence.elsewhere(id)).unwrap_or_default()
    }
}
