//! The stream of server-sent events that tells a game's players of each change.

use std::time::Duration;

use axum::response::sse::{self, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};

use crate::base::address::Address;
use crate::base::ga_limits::STREAMS_PER_ADDRESS;
use crate::base::registry::Held;
use crate::http::ga::error::{Error, Result};
use crate::http::ga::input::{self, Query};
use crate::http::ga::realm::Realm;
use crate::http::ga::{accounts, json};
use crate::http::places::Place;
use crate::services::ga_changes::Changes;
use crate::store::records::ga_game::{GameId, Refusal};

const HEARTBEAT: Duration = Duration::from_secs(30);
const USUAL_TIMEOUT_SECONDS: f64 = 120.0;
const LONGEST_TIMEOUT_SECONDS: f64 = 600.0;

/// `EventSource` cannot set headers, so the token comes in the query.
pub async fn watch(
    realm: &Realm,
    from: Address,
    place: Place,
    id: &str,
    query: Query<'_>,
) -> Result<Response> {
    let token = input::token(&query.get("token").ok_or(Error::SIGNED_OUT)?);
    // Subscribing before the checks leaves no gap in which a sign-out or deletion is missed.
    let subscribed = GameId::parse(id)
        .map(|id| (id, Changes::subscribe(&realm.app.services.topics, id, token.clone())));
    let caller = accounts::identify(realm, Some(token)).await?;
    let (id, mut changes) = subscribed?;
    let game = realm.app.services.store.ga_game(id, caller.id).await?;
    // A 404 is also what stops a browser from reconnecting to a finished game.
    let game = game.filter(|game| !game.over).ok_or(Refusal::NoSuchGame)?;
    changes.reached = game.updated_at;
    let share = realm.streams.hold(from, || ());
    if realm.app.services.limits.apply(STREAMS_PER_ADDRESS).is_some_and(|most| share.holders > most)
    {
        return Err(Error::quota("Too many games are being watched from this address."));
    }

    let watch = EventStream {
        changes,
        to_owner: game.owner.id == caller.id,
        timeout: timeout(&query),
        changed_at: Some(Instant::now()),
        heartbeats: 0,
        next_heartbeat: Instant::now(),
        place,
        _share: share,
    };
    let events = stream::unfold(watch, |mut watch| async {
        let event = sse::Event::default().data(watch.next().await?.to_string());
        Some((Ok::<_, !>(event), watch))
    });
    // Without this header, nginx holds events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events)).into_response())
}

fn timeout(query: &Query) -> Duration {
    let seconds = query.get("timeout").and_then(|seconds| seconds.trim().parse::<f64>().ok());
    let seconds = seconds.filter(|seconds| !seconds.is_nan()).unwrap_or(USUAL_TIMEOUT_SECONDS);
    Duration::from_secs_f64(seconds.clamp(1.0, LONGEST_TIMEOUT_SECONDS))
}

struct EventStream {
    changes: Changes,
    to_owner: bool,
    timeout: Duration,
    /// None once the stream has timed out.
    changed_at: Option<Instant>,
    heartbeats: u64,
    next_heartbeat: Instant,
    place: Place,
    _share: Held<Address, ()>,
}

impl EventStream {
    /// The next thing to send, or None to close the stream.
    async fn next(&mut self) -> Option<Value> {
        let deadline = self.changed_at? + self.timeout;
        if self.heartbeats == 0 {
            return Some(self.heartbeat());
        }
        tokio::select! {
            biased;
            change = self.changes.next() => {
                self.changed_at = Some(Instant::now());
                Some(json::change(&*change?, self.to_owner))
            }
            // A browser opens the stream again by itself.
            () = self.place.closing.cancelled() => None,
            () = sleep_until(deadline) => {
                self.changed_at = None;
                Some(json!({"timeout": "watch timed out"}))
            }
            () = sleep_until(self.next_heartbeat) => Some(self.heartbeat()),
        }
    }

    fn heartbeat(&mut self) -> Value {
        self.heartbeats += 1;
        self.next_heartbeat = Instant::now() + HEARTBEAT;
        json!({"heartbeat": self.heartbeats})
    }
}
