//! How nodes hear of each other's commits: by PostgreSQL's NOTIFY.
//!
//! News is sent inside the transaction that it describes. So it goes out if and only if that
//! commits, even if its node dies at that moment, and all nodes hear it in the order of commits.

use std::mem::take;

use serde::{Deserialize, Serialize};
use sqlx::postgres::PgListener;
use sqlx::{AnyConnection, query};
use tokio::sync::mpsc;
use url::Url;

use crate::accounts::PlayerId;
use crate::ga;
use crate::json::to_json;
use crate::tables::{Attendance, TableId};

const CHANNEL: &str = "noughts";
const NOTIFY: &str = "SELECT pg_notify($1, part) FROM unnest(string_to_array($2, chr(10))) AS part";
/// A notification must be under 8,000 bytes.
const PART_BYTES: usize = 7_900;

#[derive(Serialize, Deserialize)]
pub enum News {
    /// A table has reached this revision.
    Table(TableId, i64),
    /// Some of a player's sign-ins have ended. A guest's seats may have gone to an heir.
    SignedOut {
        player: PlayerId,
        heir: Option<PlayerId>,
    },
    Ga(ga::Event),
    Attendance(Attendance),
}

impl News {
    pub(super) fn signed_out(player: PlayerId) -> News {
        News::SignedOut { player, heir: None }
    }
}

/// Where a server hears the news.
pub enum Feed {
    /// On SQLite it is the only node, and hears the events of `/ga` from its own writer.
    Alone(mpsc::UnboundedReceiver<ga::Event>),
    Shared(Url),
}

pub(super) async fn send_on_commit(db: &mut AnyConnection, news: &[News]) -> sqlx::Result<()> {
    if !news.is_empty() {
        query(NOTIFY).bind(CHANNEL).bind(in_parts(news)).execute(db).await?;
    }
    Ok(())
}

/// A connection that hears all the news for as long as it lasts. After an error, open another.
pub struct Link {
    listener: PgListener,
    unfinished: String,
}

impl Link {
    pub async fn open(url: &Url) -> sqlx::Result<Link> {
        let mut listener = PgListener::connect(url.as_str()).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        Ok(Link { listener, unfinished: String::new() })
    }

    /// For news of something that is not stored.
    pub async fn send(&mut self, news: News) -> sqlx::Result<()> {
        query(NOTIFY).bind(CHANNEL).bind(in_parts(&[news])).execute(&mut self.listener).await?;
        Ok(())
    }

    /// The news of one commit. Nothing is lost if this is cancelled.
    pub async fn next(&mut self) -> anyhow::Result<Vec<News>> {
        loop {
            let Some(notification) = self.listener.try_recv().await? else {
                anyhow::bail!("the connection has closed");
            };
            let (to_come, part) = notification.payload().split_once(' ').unwrap_or_default();
            self.unfinished += part;
            if to_come == "0" {
                // The parser's own message could quote an invitation.
                let news = serde_json::from_str(&take(&mut self.unfinished));
                return news.map_err(|_| anyhow::anyhow!("another node's news is unreadable"));
            }
        }
    }
}

/// A line for each notification. The count of those to come also keeps them distinct, or
/// PostgreSQL would merge them. The parts of one commit arrive together and in order.
fn in_parts(news: &[News]) -> String {
    let json = to_json(&news);
    let (mut rest, mut parts) = (json.as_str(), Vec::new());
    while !rest.is_empty() {
        let part;
        (part, rest) = rest.split_at(rest.floor_char_boundary(PART_BYTES));
        parts.push(part);
    }
    let numbered = parts.iter().zip((0..parts.len()).rev());
    numbered.map(|(part, to_come)| format!("{to_come} {part}")).collect::<Vec<_>>().join("\n")
}
