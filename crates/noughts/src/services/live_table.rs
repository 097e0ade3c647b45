//! One table in memory: its latest committed state, and the sockets that are watching it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use noughts_engine::BySide;
use tokio::sync::{Mutex, watch};

use crate::base::limits::SPECTATORS_PER_TABLE;
use crate::base::registry::Held;
use crate::services::code::Code;
use crate::services::departures::Departures;
use crate::services::presence::Presence;
use crate::services::problem::{Problem, Result};
use crate::store::handle::Store;
use crate::store::records::player::PlayerId;
use crate::store::records::table::StoredTable;
use crate::store::records::table_id::{NoSuchTable, TableId};

pub struct LiveTable {
    pub id: TableId,
    /// Held from reading the table until its change is published, so actions go one at a time.
    pub(super) turn: Mutex<()>,
    is_outdated: AtomicBool,
    /// A socket that is slow finds only the newest scene here, so nothing queues up for it.
    scene: watch::Sender<Scene>,
    presence: Option<Arc<Presence>>,
    departures: Arc<Departures>,
}

pub type HeldTable = Held<TableId, LiveTable>;

#[derive(Default)]
struct Scene {
    /// Only ever what has been committed. There is none before loading, or after expiry.
    table: Option<Arc<StoredTable>>,
    /// The player behind each socket, if it is signed in.
    visitors: Vec<Option<PlayerId>>,
    /// The players who are connected through other nodes.
    elsewhere: Vec<PlayerId>,
}

impl LiveTable {
    pub fn new(
        id: TableId,
        presence: Option<Arc<Presence>>,
        departures: Arc<Departures>,
        elsewhere: Vec<PlayerId>,
    ) -> Self {
        let scene = watch::Sender::new(Scene { elsewhere, ..Scene::default() });
        LiveTable {
            id,
            turn: Mutex::new(()),
            is_outdated: true.into(),
            scene,
            presence,
            departures,
        }
    }

    pub fn table(&self) -> Result<Arc<StoredTable>> {
        self.scene.borrow().table.clone().ok_or_else(|| NoSuchTable.into())
    }

    pub(super) fn show(&self, table: Option<Arc<StoredTable>>) {
        self.scene.send_if_modified(|scene| {
            let revision = |table: &Option<Arc<StoredTable>>| table.as_ref().map(|it| it.revision);
            revision(&table) != revision(&std::mem::replace(&mut scene.table, table))
        });
    }

    pub(super) fn outdate(&self) {
        self.is_outdated.store(true, Ordering::Relaxed);
    }

    /// Reads the table again if it is outdated. The caller must hold `turn`.
    pub(super) async fn catch_up(&self, store: &Store) -> Result<()> {
        // Cleared first, so that an event which comes during the read is not lost.
        if self.is_outdated.swap(false, Ordering::Relaxed) {
            // Boxed, or every socket would carry room for this large and rare future.
            let stored = Box::pin(store.table(self.id)).await.inspect_err(|_| self.outdate())?;
            self.show(stored.map(Arc::new));
        }
        Ok(())
    }

    /// The players who are connected through this node.
    pub(super) fn players(&self) -> Vec<PlayerId> {
        self.scene.borrow().visitors.iter().flatten().copied().collect()
    }

    pub(super) fn set_elsewhere(&self, players: Vec<PlayerId>) {
        self.change_company(|scene| scene.elsewhere = players);
    }

    fn change_visitors(&self, change: impl FnOnce(&mut Vec<Option<PlayerId>>)) {
        self.change_company(|scene| change(&mut scene.visitors));
        self.presence.iter().for_each(|presence| presence.unreported.add(self.id));
    }

    fn change_company(&self, change: impl FnOnce(&mut Scene)) {
        self.scene.send_if_modified(|scene| {
            let before = scene.connected();
            change(scene);
            scene.connected() != before
        });
    }
}

impl Scene {
    fn connected(&self) -> BySide<bool> {
        let seats = self.table.as_ref().map_or_else(BySide::default, |table| table.seats);
        let is_here = |it| self.visitors.contains(&Some(it)) || self.elsewhere.contains(&it);
        BySide::from_fn(|side| seats[side].is_some_and(is_here))
    }
}

/// One socket's stay at a table.
pub struct Subscription {
    pub live: HeldTable,
    pub player: Option<PlayerId>,
    scene: watch::Receiver<Scene>,
}

impl Subscription {
    /// Players are always let in, and others while there is room.
    pub fn begin(live: HeldTable, player: Option<PlayerId>) -> Result<Subscription> {
        let table = live.table()?;
        let is_spectator =
            |visitor: &&Option<_>| visitor.and_then(|it| table.seat_of(it)).is_none();
        let spectators = live.scene.borrow().visitors.iter().filter(is_spectator).count();
        if is_spectator(&&player) && spectators >= SPECTATORS_PER_TABLE {
            let detail = format!("This game has {spectators} spectators, and no room for more.");
            return Err(Problem::new(Code::TooManySpectators, detail));
        }
        live.change_visitors(|visitors| visitors.push(player));
        let mut scene = live.scene.subscribe();
        scene.mark_changed();
        Ok(Subscription { live, player, scene })
    }

    /// Makes the table due to be sent, whether or not it has changed.
    pub fn ask_for_table(&mut self) {
        self.scene.mark_changed();
    }

    /// Waits for a table that this visitor has not seen, and who is connected. None if it has gone.
    pub async fn next(&mut self) -> Option<(Arc<StoredTable>, BySide<bool>)> {
        self.scene.changed().await.ok()?;
        let scene = self.scene.borrow_and_update();
        Some((scene.table.clone()?, scene.connected()))
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        if self.live.table().is_ok_and(|it| it.table.turn().is_some()) {
            self.live.departures.note(self.live.id, self.player.as_slice());
        }
        self.live.change_visitors(|visitors| {
            let place = visitors.iter().position(|&visitor| visitor == self.player);
            visitors.swap_remove(place.expect("it was added when the subscription began"));
        });
    }
}
