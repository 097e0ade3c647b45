//! One table in memory: its latest committed state, and the sockets that are watching it.

use std::sync::{Arc, OnceLock};

use axum::extract::ws::Utf8Bytes;
use axum::http::StatusCode;
use noughts_engine::BySide;
use noughts_table::Refusal;
use noughts_table::online::Request;
use tokio::sync::{Mutex, watch};

use super::id::NoSuchTable;
use super::json::{News, TableJson};
use super::presence::Presence;
use super::{Table, TableId};
use crate::accounts::PlayerId;
use crate::app::App;
use crate::http::{Address, BaseUrl, Code, Problem, Result};
use crate::registry::Held;
use crate::storage::Store;
use crate::throttle::Reservation;

pub struct LiveTable {
    id: TableId,
    /// Held from reading the table until its change is announced, so actions go one at a time.
    turn: Mutex<()>,
    /// A socket that is slow finds only the newest scene here, so nothing queues up for it.
    scene: watch::Sender<Scene>,
    presence: Option<Arc<Presence>>,
}

pub type HeldTable = Held<TableId, LiveTable>;

#[derive(Default)]
pub struct Scene {
    /// Only ever what has been committed. There is none before loading, or after expiry.
    table: Option<Arc<Table>>,
    /// The player behind each socket, if it is signed in.
    visitors: Vec<Option<PlayerId>>,
    /// The players who are connected through other nodes.
    elsewhere: Vec<PlayerId>,
    /// The first spectator's message, which serves all who came by the same address.
    for_spectators: OnceLock<(String, Utf8Bytes)>,
}

impl LiveTable {
    pub fn new(id: TableId, presence: Option<Arc<Presence>>, elsewhere: Vec<PlayerId>) -> Self {
        let scene = watch::Sender::new(Scene { elsewhere, ..Scene::default() });
        LiveTable { id, turn: Mutex::new(()), scene, presence }
    }

    pub fn table(&self) -> Result<Arc<Table>> {
        self.scene.borrow().table.clone().ok_or_else(|| NoSuchTable.into())
    }

    /// Judges the action, commits it and announces it. Once begun, it must be left to finish.
    /// `payer` is charged for what it adds to the round.
    pub async fn act(
        &self,
        app: &App,
        player: PlayerId,
        request: Request,
        payer: Option<Address>,
    ) -> Result<Arc<Table>> {
        let store = &app.store;
        let _turn = self.turn.lock().await;
        loop {
            let (before, after) = self.judge(store, player, &request).await?;
            let Some(after) = after.map(Arc::new) else { return Ok(before) };
            let added = || after.round_footprint().saturating_sub(before.round_footprint());
            let room = payer.map(|payer| app.growth.reserve(payer, added())).transpose()?;
            if store.change_table(&before, &after).await? {
                room.into_iter().for_each(Reservation::keep);
                self.announce(Some(after.clone()));
                return Ok(after);
            }
            // Someone else changed the row first, so the action is judged again.
            self.load(store).await?;
        }
    }

    /// Whether [`LiveTable::act`] would change the table. It refuses what that would refuse.
    pub async fn would_change(
        &self,
        store: &Store,
        player: PlayerId,
        request: &Request,
    ) -> Result<bool> {
        let _turn = self.turn.lock().await;
        self.judge(store, player, request).await.map(|(_, after)| after.is_some())
    }

    /// The table before and after. The database checks an acceptance as it is written, but a
    /// refusal writes nothing, so it must not rest on a copy that another node has outdated.
    async fn judge(
        &self,
        store: &Store,
        player: PlayerId,
        request: &Request,
    ) -> Result<(Arc<Table>, Option<Table>)> {
        let judge = || {
            let before = self.table()?;
            before.after(player, request).map(|after| (before, after)).map_err(Problem::from)
        };
        match judge() {
            Err(_) if store.is_shared() => {}
            verdict => return verdict,
        }
        self.load(store).await?;
        judge()
    }

    pub fn revision(&self) -> Option<i64> {
        self.scene.borrow().table.as_ref().map(|table| table.revision)
    }

    /// Whether the player is connected through this node.
    pub fn has(&self, player: PlayerId) -> bool {
        self.scene.borrow().visitors.contains(&Some(player))
    }

    pub fn players(&self) -> Vec<PlayerId> {
        self.scene.borrow().visitors.iter().flatten().copied().collect()
    }

    pub fn set_elsewhere(&self, players: Vec<PlayerId>) {
        self.change_company(|scene| scene.elsewhere = players);
    }

    /// Reads the table again, if that is still `needed` when its turn comes.
    pub async fn load_if(&self, store: &Store, needed: impl Fn() -> bool) -> Result<()> {
        let _turn = self.turn.lock().await;
        if needed() { self.load(store).await } else { Ok(()) }
    }

    async fn load(&self, store: &Store) -> Result<()> {
        // Boxed, or every socket would carry room for this large and rare future.
        let stored = Box::pin(store.table(self.id)).await?;
        if stored.as_ref().map(|it| it.revision) != self.revision() {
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
        self.change_company(|scene| change(&mut scene.visitors));
        if let Some(presence) = &self.presence {
            presence.note(self.id);
        }
    }

    fn change_company(&self, change: impl FnOnce(&mut Scene)) {
        self.scene.send_if_modified(|scene| {
            let before = scene.connected();
            change(scene);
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
        let is_here = |it| self.visitors.contains(&Some(it)) || self.elsewhere.contains(&it);
        BySide::from_fn(|side| seats[side].is_some_and(is_here))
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
            return Err(Problem::new(
                StatusCode::TOO_MANY_REQUESTS,
                Code::TooManySpectators,
                detail,
            ));
        }
        live.change_visitors(|visitors| visitors.push(player));
        let mut scene = live.scene.subscribe();
        scene.mark_changed();
        Ok(Visit { live, player, scene })
    }

    /// Makes the table due to be sent, whether or not it has changed.
    pub fn ask_for_table(&mut self) {
        self.scene.mark_changed();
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
        let status = match refusal {
            Refusal::Spectator => StatusCode::FORBIDDEN,
            Refusal::Move(_) => StatusCode::UNPROCESSABLE_ENTITY,
            _ => StatusCode::CONFLICT,
        };
        Problem::new(status, Code::from(&refusal), refusal)
    }
}
