//! The tables that are in use. Each stays in memory only while a socket or a request holds it.

use std::sync::{Arc, OnceLock};

use axum::extract::ws::Utf8Bytes;
use axum::http::StatusCode;
use noughts_engine::BySide;
use noughts_table::Refusal;
use noughts_table::online::Action;
use tokio::sync::{Mutex, watch};

use super::id::NoSuchTable;
use super::json::News;
use super::{Table, TableId, TableJson};
use crate::accounts::PlayerId;
use crate::http::{BaseUrl, Problem, Result};
use crate::registry::{Held, Registry};
use crate::storage::Store;

#[derive(Default)]
pub struct Hub(Registry<TableId, LiveTable>);

pub struct LiveTable {
    id: TableId,
    /// Held from reading the table until its change is announced, so actions go one at a time.
    turn: Mutex<()>,
    /// A socket that is slow finds only the newest scene here, so nothing queues up for it.
    scene: watch::Sender<Scene>,
}

pub type HeldTable = Held<TableId, LiveTable>;

#[derive(Default)]
pub struct Scene {
    /// Only ever what has been committed. There is none before loading, or after expiry.
    table: Option<Arc<Table>>,
    /// The player behind each socket, if it is signed in.
    visitors: Vec<Option<PlayerId>>,
    /// The first spectator's message, which serves all who came by the same address.
    for_spectators: OnceLock<(String, Utf8Bytes)>,
}

impl Hub {
    pub async fn open(&self, store: &Store, id: TableId) -> Result<HeldTable> {
        let new = || LiveTable { id, turn: Mutex::new(()), scene: watch::Sender::default() };
        let live = self.0.hold(id, new);
        if live.table().is_err() {
            let _turn = live.turn.lock().await;
            if live.table().is_err() {
                live.load(store).await?;
            }
        }
        live.table().map(|_| live)
    }

    /// Call this when a table has been changed other than through this hub.
    pub async fn refresh(&self, store: &Store, id: TableId) -> Result<()> {
        let Some(live) = self.0.get(&id) else { return Ok(()) };
        let _turn = live.turn.lock().await;
        live.load(store).await
    }

    pub fn connected(&self, id: TableId) -> BySide<bool> {
        self.0.get(&id).map_or_else(BySide::default, |live| live.scene.borrow().connected())
    }
}

impl LiveTable {
    pub fn table(&self) -> Result<Arc<Table>> {
        self.scene.borrow().table.clone().ok_or_else(|| Problem::not_found(NoSuchTable))
    }

    /// Judges the action, commits it and announces it. Once begun, it must be left to finish.
    pub async fn act(&self, store: &Store, player: PlayerId, action: Action) -> Result<Arc<Table>> {
        let _turn = self.turn.lock().await;
        loop {
            let before = self.table()?;
            let after = Arc::new(before.after(player, action.clone())?);
            if store.change_table(&before, &after).await? {
                self.announce(Some(after.clone()));
                return Ok(after);
            }
            // Someone else changed the row first, so the action is judged again.
            self.load(store).await?;
        }
    }

    async fn load(&self, store: &Store) -> Result<()> {
        // Boxed, or every socket would carry room for this large and rare future.
        let stored = Box::pin(store.table(self.id)).await?;
        if stored.as_ref().map(|it| it.revision) != self.table().ok().map(|it| it.revision) {
            self.announce(stored.map(Arc::new));
        }
        Ok(())
    }

    fn announce(&self, table: Option<Arc<Table>>) {
        self.scene.send_modify(|scene| {
            scene.table = table;
            scene.for_spectators.take();
        });
    }

    fn change_visitors(&self, change: impl FnOnce(&mut Vec<Option<PlayerId>>)) {
        self.scene.send_if_modified(|scene| {
            let before = scene.connected();
            change(&mut scene.visitors);
            let is_news = scene.connected() != before;
            if is_news {
                scene.for_spectators.take();
            }
            is_news
        });
    }
}

impl Scene {
    fn connected(&self) -> BySide<bool> {
        let seats = self.table.as_ref().map_or_else(BySide::default, |table| table.seats);
        BySide::from_fn(|side| seats[side].is_some() && self.visitors.contains(&seats[side]))
    }

    fn message(&self, viewer: Option<PlayerId>, base: &BaseUrl) -> Option<Utf8Bytes> {
        let table = self.table.as_ref()?;
        let write = || News::Table(TableJson::new(table, self.connected(), viewer, base)).text();
        if table.is_spectator(viewer) {
            let (address, text) = self.for_spectators.get_or_init(|| (base.0.clone(), write()));
            if *address == base.0 {
                return Some(text.clone());
            }
        }
        Some(write())
    }
}

/// One socket's stay at a table.
pub struct Visit {
    pub live: HeldTable,
    pub player: Option<PlayerId>,
    scene: watch::Receiver<Scene>,
}

impl Visit {
    /// Players are always let in, and others while there is room.
    pub fn begin(
        live: HeldTable,
        player: Option<PlayerId>,
        most_spectators: usize,
    ) -> Result<Visit> {
        let table = live.table()?;
        let spectators =
            live.scene.borrow().visitors.iter().filter(|&&it| table.is_spectator(it)).count();
        if table.is_spectator(player) && spectators >= most_spectators {
            let detail =
                format!("This game has {most_spectators} spectators, and no room for more.");
            return Err(Problem::new(StatusCode::TOO_MANY_REQUESTS, detail));
        }
        live.change_visitors(|visitors| visitors.push(player));
        let mut scene = live.scene.subscribe();
        scene.mark_changed();
        Ok(Visit { live, player, scene })
    }

    /// Waits for a scene that this visitor has not seen. `None` means that the table has gone.
    pub async fn next_message(&mut self, base: &BaseUrl) -> Option<Utf8Bytes> {
        self.scene.changed().await.ok()?;
        self.scene.borrow_and_update().message(self.player, base)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.live.change_visitors(|visitors| {
            let place = visitors.iter().position(|&visitor| visitor == self.player);
            visitors.swap_remove(place.expect("it was added when the visit began"));
        });
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        match refusal {
            Refusal::Spectator => Problem::forbidden(refusal),
            Refusal::Move(_) => Problem::invalid(refusal),
            _ => Problem::conflict(refusal),
        }
    }
}
