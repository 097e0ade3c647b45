//! Keeps this node's sockets and streams up to date with what any node has done.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::{Context, ensure};
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};
use url::Url;

use crate::accounts;
use crate::app::Shared;
use crate::storage::{Feed, Link, News};
use crate::tables::{Attendance, Scope, TableId};

/// How often a node reports when it has nothing to say. That also tests its link.
const HEARTBEAT: Duration = Duration::from_secs(2);
/// With a heartbeat, this is less than the time after which other nodes give this one up.
const PATIENCE: Duration = Duration::from_secs(6);
const RETRY: Duration = Duration::from_millis(250);

/// Returns once this node is listening.
pub async fn follow(app: Shared, feed: Feed) -> anyhow::Result<()> {
    match feed {
        Feed::Alone(mut events) => tokio::spawn(async move {
            while let Some(event) = events.recv().await {
                app.ga_watchers.announce(event);
            }
        }),
        Feed::Shared(url) => {
            let link = Link::open(&url).await.context("Cannot listen to the database")?;
            tokio::task::spawn_local(Node { app, id: fastrand::u64(..) }.stay_linked(link, url))
        }
    };
    Ok(())
}

struct Node {
    app: Shared,
    id: u64,
}

impl Node {
    async fn stay_linked(self, mut link: Link, url: Url) {
        loop {
            let Err(error) = self.converse(link).await;
            tracing::warn!(%error, "Lost the link to the other nodes");
            link = loop {
                sleep(RETRY).await;
                if let Ok(Ok(link)) = timeout(PATIENCE, Link::open(&url)).await {
                    break link;
                }
            };
            tracing::info!("Linked to the other nodes again");
            self.catch_up();
        }
    }

    /// News that came while there was no link is never sent again.
    fn catch_up(&self) {
        self.app.ga_watchers.end_all();
        let app = self.app.clone();
        tokio::spawn(async move {
            app.sign_ins.recheck_all(&app.store).await;
            for table in app.hub.tables() {
                tokio::spawn(refresh(app.clone(), table, None));
            }
        });
    }

    async fn converse(&self, mut link: Link) -> anyhow::Result<Infallible> {
        let hub = &self.app.hub;
        let mut heartbeat = interval(HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut due = Some(Scope::Greeting);
        loop {
            if let Some(scope) = due {
                let report = Attendance { node: self.id, scope, tables: hub.attendance(scope) };
                let sent = timeout(PATIENCE, link.send(News::Attendance(report))).await;
                sent.context("the database did not answer")??;
            }
            due = tokio::select! {
                news = link.next() => self.hear(news?),
                () = hub.visitors_changed() => Some(Scope::Changes),
                meant_for = heartbeat.tick() => {
                    ensure!(meant_for.elapsed() < PATIENCE, "this node has been held up");
                    hub.forget_silent_nodes();
                    Some(Scope::Changes)
                }
            };
        }
    }

    /// Gives the report that the news calls for, if any.
    fn hear(&self, news: Vec<News>) -> Option<Scope> {
        let mut due = None;
        for news in news {
            match news {
                News::Table(table, revision) => {
                    if self.app.hub.is_behind(table, revision) {
                        tokio::spawn(refresh(self.app.clone(), table, Some(revision)));
                    }
                }
                News::SignedOut { player, heir } => {
                    let app = self.app.clone();
                    tokio::spawn(
                        async move { accounts::announce_sign_out(&app, player, heir).await },
                    );
                }
                News::Ga(event) => self.app.ga_watchers.announce(event),
                News::Attendance(report) if report.node == self.id => {}
                News::Attendance(report) => {
                    due = (report.scope == Scope::Greeting).then_some(Scope::Whole);
                    self.app.hub.hear(report);
                }
            }
        }
        due
    }
}

/// Keeps trying, since a player who is waiting for this move will do nothing to fetch it.
async fn refresh(app: Shared, table: TableId, revision: Option<i64>) {
    while app.hub.refresh(&app.store, table, revision).await.is_err() {
        sleep(HEARTBEAT).await;
    }
}
