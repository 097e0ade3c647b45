//! All that open watch streams need to be told, and the one way of telling them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tokio::sync::{SetOnce, broadcast};

use super::GameId;
use super::game::Change;
use super::limits::UNSENT_EVENTS;
use crate::accounts::TokenHash;
use crate::clock::Micros;
use crate::registry::{Held, Registry};

#[derive(Serialize, Deserialize)]
pub enum Event {
    Changed(GameId, Box<Change>),
    Deleted(GameId),
    Revoked(TokenHash),
}

#[derive(Default)]
pub struct Watchers {
    games: Registry<GameId, broadcast::Sender<Arc<Event>>>,
    revocations: Registry<TokenHash, SetOnce<()>>,
}

impl Watchers {
    /// Events must come in the order of their commits.
    pub fn announce(&self, event: Event) {
        // Sending fails only if nobody is left to tell, or they have been told.
        match &event {
            Event::Changed(game, _) | Event::Deleted(game) => {
                if let Some(streams) = self.games.get(game) {
                    let _ = streams.send(Arc::new(event));
                }
            }
            Event::Revoked(token) => {
                if let Some(revoked) = self.revocations.get(token) {
                    let _ = revoked.set(());
                }
            }
        }
    }

    /// For when events may have been missed. A browser opens its stream again by itself.
    pub fn end_all(&self) {
        for game in self.games.keys_where(|_| true) {
            self.announce(Event::Deleted(game));
        }
    }

    pub fn subscribe(&self, game: GameId, token: TokenHash) -> Subscription {
        let channel = self.games.hold(game, || broadcast::Sender::new(UNSENT_EVENTS));
        let revoked = self.revocations.hold(token, SetOnce::new);
        Subscription { events: channel.subscribe(), _channel: channel, revoked, start: 0 }
    }
}

pub struct Subscription {
    events: broadcast::Receiver<Arc<Event>>,
    _channel: Held<GameId, broadcast::Sender<Arc<Event>>>,
    revoked: Held<TokenHash, SetOnce<()>>,
    start: Micros,
}

impl Subscription {
    /// Skips the changes up to this `updated_at`, whose news may still be on its way.
    pub fn start_after(&mut self, updated_at: Micros) {
        self.start = updated_at;
    }

    /// The game's next event. None if the token has been revoked, or an event has been missed.
    pub async fn next(&mut self) -> Option<Arc<Event>> {
        loop {
            let event = tokio::select! {
                biased;
                _ = self.revoked.wait() => return None,
                event = self.events.recv() => event.ok()?,
            };
            if !matches!(&*event, Event::Changed(_, change) if change.updated_at[1] <= self.start) {
                return Some(event);
            }
        }
    }
}
