//! Commits a batch, and only then publishes its events.

use std::mem::take;

use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Row, raw_sql};
use tokio::time::{Instant, sleep};

use crate::store::backend::Backend;
use crate::store::batch::Batch;
use crate::store::error::{PATIENCE, READING_TIME, Result, within};
use crate::store::event::{Event, Publish};
use crate::store::schema;

/// Where commits go, and who is told of them.
#[derive(Clone)]
pub struct Destination {
    pub pool: AnyPool,
    pub backend: Backend,
    /// A command has no subscribers.
    pub publish: Option<Publish>,
}

pub struct Committer {
    to: Destination,
    /// Given up after a failure, so that the next write starts afresh.
    db: Option<AnyConnection>,
    used_at: Instant,
    /// The last that was written to a SQLite file's log.
    mark: Option<u32>,
    /// Whether a commit was asked for, and may have been made with only its answer lost.
    is_in_doubt: bool,
}

impl Committer {
    pub fn new(to: Destination) -> Committer {
        Committer { to, db: None, used_at: Instant::now(), mark: None, is_in_doubt: false }
    }

    /// Answers every caller. A batch that fails is halved until the write at fault is alone.
    pub async fn settle(&mut self, batch: Batch) {
        let mut batches = vec![batch];
        while let Some(mut batch) = batches.pop() {
            let outcome = within(PATIENCE, self.commit(&mut batch)).await;
            self.used_at = Instant::now();
            match outcome {
                Ok(Ok(events)) => {
                    self.to.announce(events);
                    batch.answer(&Ok(()));
                }
                Ok(Err(_)) if batch.size() > 1 => batches.extend([batch.split_off(), batch]),
                Ok(Err(error)) => batch.answer(&Err(error.into())),
                Err(error) => {
                    self.db = None;
                    if take(&mut self.is_in_doubt) {
                        tokio::task::spawn_local(self.to.clone().announce_doubt());
                    }
                    batches.drain(..).chain([batch]).for_each(|it| it.answer(&Err(error.clone())));
                }
            }
        }
    }

    /// The outer error is the database's. The inner one may be a single write's.
    async fn commit(&mut self, batch: &mut Batch) -> Result<sqlx::Result<Vec<Event>>> {
        self.to.backend.check_file()?;
        let mut begin = format!("{};", self.to.backend.begin());
        if self.to.publish.is_none() {
            begin += "UPDATE site SET commands = commands + 1;";
        }
        let mark = self.to.backend.next_mark();
        if let Some(mark) = mark.filter(|&mark| Some(mark) != self.mark) {
            begin += &format!("PRAGMA user_version = {mark};");
        }
        let begin = AssertSqlSafe(begin + schema::VERSION);
        let mut db = self.connection().await?;
        schema::require_known(raw_sql(begin).fetch_all(&mut db).await?[0].try_get(0)?)?;
        let outcome = batch.apply(&mut db).await;
        self.is_in_doubt = outcome.is_ok();
        let end = if outcome.is_ok() { "COMMIT" } else { "ROLLBACK" };
        let end = raw_sql(end).execute(&mut db).await;
        self.is_in_doubt &= end.is_err() && self.to.backend.is_remote();
        self.db = Some(db);
        match (outcome, end) {
            // A statement that fills the disk ends its transaction, and is the better explanation.
            (Err(cause), Err(_)) | (Ok(_), Err(cause)) => Err(cause.into()),
            (Err(cause), Ok(_)) => Ok(Err(cause)),
            (Ok(events), Ok(_)) => {
                self.mark = mark;
                self.to.backend.check_file()?;
                Ok(Ok(events))
            }
        }
    }

    async fn connection(&mut self) -> sqlx::Result<AnyConnection> {
        let Destination { pool, backend, .. } = &self.to;
        // A connection that was lost while it rested should cost no write.
        if let Some(mut db) = self.db.take()
            && backend.is_usable(&mut db, self.used_at.elapsed()).await
        {
            return Ok(db);
        }
        let mut db = pool.acquire().await?.detach();
        raw_sql(backend.writer_settings()).execute(&mut db).await?;
        Ok(db)
    }
}

impl Destination {
    /// Twice, since the database may still be making the commit.
    async fn announce_doubt(self) {
        self.announce(vec![Event::Missed]);
        sleep(READING_TIME).await;
        self.announce(vec![Event::Missed]);
    }

    fn announce(&self, events: Vec<Event>) {
        if let Some(link) = self.backend.link() {
            events.iter().for_each(|event| link.send(event.clone()));
        }
        if let Some(publish) = &self.publish {
            events.into_iter().for_each(&**publish);
        }
    }
}
