//! What a server does without being asked. On PostgreSQL every node does all of it.

use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::time::{MissedTickBehavior, interval, sleep};

use crate::services::deadlines::Resting;
use crate::services::problem::Result;
use crate::services::state::Services;
use crate::services::topics::Topics;
use crate::store::event::{Attendance, Event, Scope};
use crate::store::pulse;

/// How late a flag may be noticed.
const BEAT: Duration = Duration::from_micros(pulse::BEAT as u64);
const TICK: Duration = Duration::from_millis(500);
/// How often a node reports when it has nothing to say. That also tests its link.
const HEARTBEAT: Duration = Duration::from_secs(1);
const TIDY_INTERVAL: Duration = Duration::from_secs(60 * 60);

impl Services {
    pub async fn do_chores(&self) {
        let (mut resting, mut commands_run) = (Resting::new(), None);
        tokio::join!(
            self.store.guard(),
            self.report_attendance(),
            self.reread_tables(),
            every(BEAT, "keep time", async || self.beat().await),
            self.advance_stirred_rooms(),
            every(Duration::ZERO, "look after rooms", async || self.advance_rooms(TICK).await),
            every(HEARTBEAT, "take the roll", async || self.take_roll()),
            every(BEAT, "act on deadlines", async || self.wake_tables(&mut resting).await),
            every(TICK, "check sign-ins", async || self.check_sign_ins(&mut commands_run).await),
            every(TICK * 20, "settle estates", async || Ok(self
                .store
                .settle_estates(None)
                .await?)),
            every(TIDY_INTERVAL, "clear away what has expired", async || self.tidy().await),
        );
    }

    fn take_roll(&self) -> Result<()> {
        let roll = self.topics.company.take_roll();
        if let Some(link) = self.store.link().filter(|_| !roll.is_empty()) {
            link.send(Event::Company(roll));
        }
        Ok(())
    }

    /// Tables go first, since a guest is kept for as long as they have a seat.
    async fn tidy(&self) -> Result<()> {
        self.wake_tables(&mut Resting::new()).await?;
        self.store.expire().await?;
        self.topics.doubts_sign_ins.store(true, Ordering::Relaxed);
        Ok(())
    }

    /// Keeps trying, since a player who is waiting for a move will do nothing to fetch it.
    async fn reread_tables(&self) {
        let Topics { tables, outdated, .. } = &*self.topics;
        let mut reading = FuturesUnordered::new();
        // For each table that is being read, whether another event has come meanwhile.
        let mut is_due_again = HashMap::new();
        let reread = async |id| {
            while let Some(live) = tables.get(&id)
                && self.refresh(&live).await.is_err()
            {
                sleep(HEARTBEAT).await;
            }
            id
        };
        loop {
            tokio::select! {
                () = outdated.arrival.notified() => {
                    for id in outdated.take() {
                        if !*is_due_again.entry(id).and_modify(|it| *it = true).or_default() {
                            reading.push(reread(id));
                        }
                    }
                }
                Some(id) = reading.next() => {
                    if is_due_again.remove(&id) == Some(true) {
                        outdated.add(id);
                    }
                }
            }
        }
    }

    /// Looks up the sign-ins of open sockets, but only if one may have ended without an event.
    async fn check_sign_ins(&self, commands_run: &mut Option<i64>) -> Result<()> {
        let doubts = &self.topics.doubts_sign_ins;
        let now_run = Some(self.store.commands_run().await?);
        if doubts.swap(false, Ordering::Relaxed) || *commands_run != now_run {
            *commands_run = None;
            for token in self.store.ended_sessions(&self.topics.sign_ins.keys()).await? {
                self.topics.publish(Event::SignedOut(token));
            }
            *commands_run = now_run;
        }
        Ok(())
    }

    async fn report_attendance(&self) {
        let (Some(link), Some(presence)) = (self.store.link(), &self.topics.presence) else {
            return;
        };
        let mut heartbeat = interval(HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        presence.widen(Scope::Greeting);
        loop {
            tokio::select! {
                () = presence.unreported.arrival.notified() => {}
                _ = heartbeat.tick() => {}
            }
            while let Some(tables) = presence.lapse() {
                self.topics.update_presence(|_| tables);
                // It may have died or frozen between a commit and that commit's events.
                self.topics.publish(Event::Missed);
            }
            let (scope, changed) = (presence.take_scope(), presence.unreported.take());
            let tables = if scope == Scope::Changes { changed } else { self.topics.tables.keys() };
            let players =
                |id| self.topics.tables.get(&id).map(|it| it.players()).unwrap_or_default();
            let tables = tables.into_iter().map(|id| (id, players(id))).collect();
            link.send(Event::Attendance(Attendance { node: link.node, scope, tables }));
        }
    }
}

async fn every(pause: Duration, task: &str, mut chore: impl AsyncFnMut() -> Result<()>) {
    loop {
        let has_failed = chore().await.inspect_err(|_| tracing::warn!("Cannot {task}")).is_err();
        // An outage must not fill the log.
        sleep(if has_failed { pause.max(TICK * 10) } else { pause }).await;
    }
}
