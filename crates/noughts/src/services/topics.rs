//! The one way that events reach sockets and streams, whichever node or database they come from.
//!
//! A topic is a table, a room, a sign-in or a game of `/ga`. It exists only while someone subscribes to it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use noughts_engine::BySide;
use tokio::sync::{SetOnce, broadcast};

use crate::base::backlog::Backlog;
use crate::base::registry::{Held, Registry};
use crate::services::company::Company;
use crate::services::departures::Departures;
use crate::services::live_room::{LiveRoom, RoomScene};
use crate::services::live_table::LiveTable;
use crate::services::presence::Presence;
use crate::store::event::{Event, Scope};
use crate::store::records::ga_game::{Change, GameId};
use crate::store::records::player::PlayerId;
use crate::store::records::room_id::RoomId;
use crate::store::records::table::{Phase, StoredTable};
use crate::store::records::table_id::TableId;
use crate::store::records::token::TokenHash;

#[derive(Default)]
pub struct Topics {
    pub(super) tables: Registry<TableId, LiveTable>,
    pub(super) rooms: Registry<RoomId, LiveRoom>,
    pub(super) sign_ins: Registry<TokenHash, SetOnce<()>>,
    pub(super) ga_games: Registry<GameId, broadcast::Sender<Option<Arc<Change>>>>,
    /// There is none if this is the only node.
    pub(super) presence: Option<Arc<Presence>>,
    /// What must be read again, since its event did not bring the new state.
    pub(super) outdated: Backlog<TableId>,
    pub(super) stirred_rooms: Backlog<RoomId>,
    pub(super) company: Company,
    pub(super) departures: Arc<Departures>,
    pub(super) doubts_sign_ins: AtomicBool,
}

/// It is set when the sign-in ends.
pub type SignInEnd = Held<TokenHash, SetOnce<()>>;

impl Topics {
    pub fn new(is_shared: bool) -> Topics {
        let presence = Arc::new(Presence::default());
        let departures = presence.departures.clone();
        Topics { presence: is_shared.then_some(presence), departures, ..Topics::default() }
    }

    pub fn publish(&self, event: Event) {
        if let Event::Table(_, Some(table)) = &event
            && let (Some(room), Phase::Over) = (table.owed_to, table.phase())
        {
            self.stirred_rooms.add(room);
        }
        match event {
            Event::Table(id, stored) => match (self.tables.get(&id), stored) {
                (Some(live), Some(stored)) => live.show(Some(stored)),
                (Some(live), None) => {
                    live.outdate();
                    self.outdated.add(id);
                }
                (None, _) => {}
            },
            Event::Room { id, is_own_step: false } if self.rooms.get(&id).is_some() => {
                self.stirred_rooms.add(id)
            }
            Event::Room { .. } => {}
            Event::Company(report) => self.company.hear(report),
            // Sending fails only if nobody is left to tell, or they have been told.
            Event::SignedOut(token) => drop(self.sign_ins.get(&token).map(|end| end.set(()))),
            Event::GaGame(id, change) => drop(self.ga_games.get(&id).map(|it| it.send(change))),
            Event::Attendance(report) => self.update_presence(|presence| presence.hear(report)),
            Event::Missed => {
                self.doubts_sign_ins.store(true, Ordering::Relaxed);
                self.tables.keys().into_iter().for_each(|id| self.publish(Event::Table(id, None)));
                // A stream with a gap is ended, and a browser opens it again by itself.
                self.ga_games
                    .keys()
                    .into_iter()
                    .for_each(|id| self.publish(Event::GaGame(id, None)));
                self.presence.iter().for_each(|presence| presence.widen(Scope::Greeting));
            }
        }
    }

    pub(super) fn show_room(&self, id: RoomId, scene: Option<Arc<RoomScene>>) {
        let Some(live) = self.rooms.get(&id) else { return };
        let is_news = live
            .borrow()
            .as_ref()
            .zip(scene.as_ref())
            .is_none_or(|(old, new)| new.differs_from(old));
        if is_news {
            live.send_replace(scene);
        }
    }

    pub fn watch_sign_in(&self, token: TokenHash) -> SignInEnd {
        self.sign_ins.hold(token, SetOnce::new)
    }

    pub fn connected(&self, table: &StoredTable) -> BySide<bool> {
        let here = self.tables.get(&table.id).map(|live| live.players()).unwrap_or_default();
        let elsewhere = self.elsewhere(table.id);
        let is_connected = |player| here.contains(&player) || elsewhere.contains(&player);
        BySide::from_fn(|side| table.seats[side].is_some_and(is_connected))
    }

    /// `update` gives the tables whose visitors on other nodes it may have changed.
    pub(super) fn update_presence(&self, update: impl FnOnce(&Presence) -> Vec<TableId>) {
        for id in self.presence.as_deref().map(update).unwrap_or_default() {
            if let Some(live) = self.tables.get(&id) {
                live.set_elsewhere(self.elsewhere(id));
            }
        }
    }

    pub(super) fn elsewhere(&self, id: TableId) -> Vec<PlayerId> {
        self.presence.as_ref().map(|presence| presence.elsewhere(id)).unwrap_or_default()
    }
}
