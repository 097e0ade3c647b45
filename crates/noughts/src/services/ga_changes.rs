//! The changes to one game of `/ga`, in order, for a watch stream.

use std::collections::BTreeMap;
use std::sync::Arc;

use tokio::sync::broadcast;

use crate::base::clock::Micros;
use crate::base::ga_limits::UNSENT_EVENTS;
use crate::base::registry::Held;
use crate::services::topics::{SignInEnd, Topics};
use crate::store::records::ga_game::{Change, GameId};
use crate::store::records::token::TokenHash;

pub struct Changes {
    _topic: Held<GameId, broadcast::Sender<Option<Arc<Change>>>>,
    arrivals: broadcast::Receiver<Option<Arc<Change>>>,
    sign_in_end: SignInEnd,
    /// The game's `updated_at` as far as the stream has got.
    pub reached: Micros,
    /// Those that overtook another node's, by the `updated_at` that they follow.
    early: BTreeMap<Micros, Arc<Change>>,
}

impl Changes {
    pub fn subscribe(topics: &Topics, game: GameId, token: TokenHash) -> Changes {
        let topic = topics.ga_games.hold(game, || broadcast::Sender::new(UNSENT_EVENTS));
        let (arrivals, sign_in_end) = (topic.subscribe(), topics.watch_sign_in(token));
        Changes { _topic: topic, arrivals, sign_in_end, reached: 0, early: BTreeMap::new() }
    }

    /// None if the game has been deleted, the token revoked, or a change missed.
    pub async fn next(&mut self) -> Option<Arc<Change>> {
        while self.early.len() < UNSENT_EVENTS {
            if let Some(change) = self.early.remove(&self.reached) {
                self.reached = change.updated_at[1];
                return Some(change);
            }
            let change = tokio::select! {
                biased;
                _ = self.sign_in_end.wait() => return None,
                change = self.arrivals.recv() => change.ok()??,
            };
            if change.updated_at[0] >= self.reached {
                self.early.insert(change.updated_at[0], change);
            }
        }
        None
    }
}
