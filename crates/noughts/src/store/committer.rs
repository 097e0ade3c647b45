//! Commits a batch, and only then publishes its events.

use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Connection, Row, raw_sql};
use tokio::time::Instant;

use crate::store::batch::Batch;
use crate::store::error::{PATIENCE, Result};
use crate::store::event::{Event, Publish};
use crate::store::postgres::connection as postgres;
use crate::store::postgres::link::Link;
use crate::store::schema;
use crate::store::sqlite::connection as sqlite;
use crate::store::sqlite::watch::Watch;

pub enum Backend {
    Sqlite(Watch),
    Postgres(Option<Link>),
}

pub struct Committer {
    pool: AnyPool,
    backend: Backend,
    /// A command has no subscribers.
    publish: Option<Publish>,
    /// Given up after a failure, so that the next write starts afresh.
    db: Option<AnyConnection>,
    used_at: Instant,
}

impl Committer {
    pub fn new(pool: AnyPool, backend: Backend, publish: Option<Publish>) -> Committer {
        Committer { pool, backend, publish, db: None, used_at: Instant::now() }
    }

    /// Answers every caller. A batch that fails is halved until the write at fault is alone.
    pub async fn settle(&mut self, batch: Batch) {
        let mut batches = vec![batch];
        while let Some(mut batch) = batches.pop() {
            let timely = tokio::time::timeout(PATIENCE, self.commit(&mut batch)).await;
            self.used_at = Instant::now();
            match timely.unwrap_or_else(|late| Err(sqlx::Error::Io(late.into()).into())) {
                Ok(Ok(events)) => {
                    self.announce(events);
                    batch.answer(&Ok(()));
                }
                Ok(Err(_)) if batch.size() > 1 => batches.extend([batch.split_off(), batch]),
                Ok(Err(error)) => batch.answer(&Err(error.into())),
                Err(error) => {
                    self.db = None;
                    // The commit may have been made, with only its answer lost.
                    self.announce(vec![Event::Missed]);
                    batches.drain(..).chain([batch]).for_each(|it| it.answer(&Err(error.clone())));
                }
            }
        }
    }

    /// The outer error is the database's. The inner one may be a single write's.
    async fn commit(&mut self, batch: &mut Batch) -> Result<sqlx::Result<Vec<Event>>> {
        self.check_file()?;
        let begin = match self.backend {
            Backend::Sqlite(_) => sqlite::BEGIN,
            Backend::Postgres(_) => postgres::BEGIN,
        };
        let mark =
            if self.publish.is_none() { "UPDATE site SET commands = commands + 1;" } else { "" };
        let db = self.connection().await?;
        let begin = AssertSqlSafe(format!("{begin}; {mark} {}", schema::VERSION));
        schema::require_known(raw_sql(begin).fetch_all(&mut *db).await?[0].try_get(0)?)?;
        let outcome = batch.apply(db).await;
        let end = raw_sql(if outcome.is_ok() { "COMMIT" } else { "ROLLBACK" }).execute(db).await;
        match (outcome, end) {
            // A statement that fills the disk ends its transaction, and is the better explanation.
            (Err(cause), Err(_)) | (Ok(_), Err(cause)) => Err(cause.into()),
            (outcome, Ok(_)) => self.check_file().map(|()| outcome),
        }
    }

    async fn connection(&mut self) -> sqlx::Result<&mut AnyConnection> {
        let mut kept = self.db.take();
        // A connection that was lost while it rested should cost no write.
        if let (Backend::Postgres(_), Some(db)) = (&self.backend, &mut kept)
            && self.used_at.elapsed() > postgres::TRUSTED_REST
            && db.ping().await.is_err()
        {
            kept = None;
        }
        if let Some(db) = kept {
            return Ok(self.db.insert(db));
        }
        let mut db = self.pool.acquire().await?.detach();
        let settings = match self.backend {
            Backend::Sqlite(_) => sqlite::WRITER_SETTINGS,
            Backend::Postgres(_) => postgres::WRITER_SETTINGS,
        };
        raw_sql(settings).execute(&mut db).await?;
        Ok(self.db.insert(db))
    }

    /// A commit counts only if a restart would find it.
    fn check_file(&self) -> Result<()> {
        let Backend::Sqlite(watch) = &self.backend else { return Ok(()) };
        Ok(watch.check()?)
    }

    fn announce(&self, events: Vec<Event>) {
        if let Backend::Postgres(Some(link)) = &self.backend {
            events.iter().for_each(|event| link.send(event.clone()));
        }
        if let Some(publish) = &self.publish {
            events.into_iter().for_each(&**publish);
        }
    }
}
