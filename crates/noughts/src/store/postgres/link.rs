//! Carries events between nodes, by NOTIFY.
//!
//! A transaction that notifies locks all of PostgreSQL as it commits, so events go in batches after
//! their commit, on a connection of their own. Any that are lost on the way become [`Event::Missed`].

use std::mem::take;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use sqlx::AnyPool;
use sqlx::postgres::PgListener;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use url::Url;

use crate::base::json::to_json;
use crate::base::random;
use crate::store::error::{READING_TIME, within};
use crate::store::event::{Attendance, Event, Publish, Scope};

const NOTIFY: &str = "SELECT pg_notify($1, part) FROM unnest(string_to_array($2, chr(10))) AS part";
/// A notification must be under 8,000 bytes.
const PART_BYTES: usize = 7_900;
const MOST_AT_ONCE: usize = 10_000;
const RETRY: Duration = Duration::from_millis(250);
const FAREWELL_TIME: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Link {
    outgoing: mpsc::UnboundedSender<Event>,
    /// Tells this node's notifications from the others'.
    pub node: u64,
    channel: Arc<str>,
}

type Waiting = mpsc::UnboundedReceiver<Event>;

impl Link {
    /// Returns once this node is listening. From then on it reconnects by itself.
    pub async fn open(url: &Url, pool: AnyPool, publish: Publish) -> sqlx::Result<Link> {
        let channel = channel(&pool).await?;
        let (url, mut listener) = (url.clone(), listen(url, &channel).await?);
        let (outgoing, mut waiting) = mpsc::unbounded_channel();
        // `fastrand` is seeded by the clock, and nodes with one number would ignore each other.
        let link = Link { outgoing, node: u64::from_ne_bytes(random::bytes()), channel };
        let this = link.clone();
        tokio::task::spawn_local(async move {
            while let Err(error) = this.converse(listener, &mut waiting, &publish).await {
                tracing::warn!(%error, "Lost the link to the other nodes");
                listener = this.reconnect(&url, &pool, &mut waiting).await;
                tracing::info!("Linked to the other nodes again");
                publish(Event::Missed);
                this.send(Event::Missed);
            }
        });
        Ok(link)
    }

    pub fn send(&self, event: Event) {
        // It fails only after the farewell.
        let _ = self.outgoing.send(event);
    }

    /// Sends what is waiting, and tells the other nodes that they have missed nothing.
    pub async fn leave(&self) {
        let (node, scope, tables) = (self.node, Scope::Farewell, Vec::new());
        self.send(Event::Attendance(Attendance { node, scope, tables }));
        let _ = timeout(FAREWELL_TIME, self.outgoing.closed()).await;
    }

    /// Returns when the farewell has been sent.
    async fn converse(
        &self,
        mut listener: PgListener,
        waiting: &mut Waiting,
        publish: &Publish,
    ) -> anyhow::Result<()> {
        let (mut events, mut unfinished) = (Vec::new(), String::new());
        loop {
            tokio::select! {
                notification = listener.try_recv() => {
                    let notification = notification?.context("the connection has closed")?;
                    let payload = notification.payload();
                    let (to_come, part) = payload.split_once(' ').unwrap_or(("0", ""));
                    unfinished += part;
                    if to_come == "0" {
                        self.read(&take(&mut unfinished)).into_iter().for_each(&**publish);
                    }
                }
                _ = waiting.recv_many(&mut events, MOST_AT_ONCE) => {
                    let notify = sqlx::query(NOTIFY).bind(&*self.channel).bind(self.write(&events));
                    within(READING_TIME, notify.execute(&mut listener)).await?;
                    if events.drain(..).any(|event| event.is_farewell()) {
                        return Ok(());
                    }
                }
            }
        }
    }

    /// This node may still be committing, so meanwhile its events go by any connection that is free.
    async fn reconnect(&self, url: &Url, pool: &AnyPool, waiting: &mut Waiting) -> PgListener {
        let mut has_lost_some = true;
        loop {
            sleep(RETRY).await;
            if let Ok(listener) = within(READING_TIME, listen(url, &self.channel)).await {
                return listener;
            }
            let mut events = Vec::from_iter(std::iter::from_fn(|| waiting.try_recv().ok()));
            events.extend(has_lost_some.then_some(Event::Missed));
            let notify = sqlx::query(NOTIFY).bind(&*self.channel).bind(self.write(&events));
            has_lost_some = match pool.try_acquire() {
                Some(mut db) => within(READING_TIME, notify.execute(&mut *db)).await.is_err(),
                None => true,
            };
        }
    }

    fn write(&self, events: &[Event]) -> String {
        in_parts(&format!("{} {}", self.node, to_json(&events)))
    }

    fn read(&self, batch: &str) -> Vec<Event> {
        match batch.split_once(' ').unwrap_or_default() {
            (node, _) if node.parse() == Ok(self.node) => Vec::new(),
            // Another release may have events that this one does not know.
            (_, json) => serde_json::from_str(json).unwrap_or(vec![Event::Missed]),
        }
    }
}

/// Any role that may connect may use any channel, so only a secret name keeps the news private.
async fn channel(pool: &AnyPool) -> sqlx::Result<Arc<str>> {
    let name = format!("noughts_{}", hex::encode(random::bytes::<16>()));
    sqlx::query("UPDATE site SET channel = $1 WHERE channel IS NULL")
        .bind(name)
        .execute(pool)
        .await?;
    Ok(sqlx::query_scalar::<_, String>("SELECT channel FROM site").fetch_one(pool).await?.into())
}

async fn listen(url: &Url, channel: &str) -> sqlx::Result<PgListener> {
    let mut listener = PgListener::connect(url.as_str()).await?;
    listener.eager_reconnect(false);
    listener.listen(channel).await?;
    Ok(listener)
}

/// A line for each notification. The count of those to come also keeps them distinct, or
/// PostgreSQL would merge them. The parts of one batch arrive together and in order.
fn in_parts(mut rest: &str) -> String {
    let mut parts = Vec::new();
    while !rest.is_empty() {
        let part;
        (part, rest) = rest.split_at(rest.floor_char_boundary(PART_BYTES));
        parts.push(part);
    }
    let numbered = parts.iter().zip((0..parts.len()).rev());
    numbered.map(|(part, to_come)| format!("{to_come} {part}")).collect::<Vec<_>>().join("\n")
}
