//! All of the SQL, written once in the dialect that SQLite and PostgreSQL share.
//!
//! Each file adds the verbs of one subject to [`Store`]. Reads use a pool, and the most frequent
//! share a query by [`lookup`]. Writes go through the [`writer`], and are on disk when they return.

pub mod backup;
mod expiry;
mod ga;
mod games;
mod lines;
mod location;
mod lookup;
mod news;
mod players;
mod postgres;
mod rows;
mod schema;
mod sessions;
mod sqlite;
mod tables;
mod writer;

use std::fs::File;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use sqlx::AnyPool;
use tokio::sync::mpsc;

pub use lines::Saved;
pub use location::{Location, Options};
use lookup::Lookup;
pub use news::{Feed, Link, News};
pub use players::Account;
use schema::Schema;
pub use sessions::NewSession;
use writer::{Audience, Writer};

/// A network can fail in silence, so an answer that takes longer than this is not coming.
const PATIENCE: Duration = Duration::from_secs(20);
const NO_DATABASE: &str =
    "There is no database of noughts there. Name the server's with --database.";

/// Who is opening the database.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Makes the database if it is missing, and keeps other servers from a SQLite file.
    Server,
    /// Works beside a server.
    Command,
}

pub struct Store {
    pool: AnyPool,
    writer: Writer,
    callers: sessions::Callers,
    table_rows: tables::Rows,
    seat_counts: tables::SeatCounts,
    site_id: String,
    is_shared: bool,
    _claim: Option<File>,
}

impl Store {
    /// Opens the database and brings its schema up to date. Needs a local runtime.
    pub async fn open(location: &Location, role: Role) -> anyhow::Result<(Store, Feed)> {
        let opened = Store::connect(location, role).await.map_err(sqlite::explain);
        opened.with_context(|| format!("Cannot open the database {location}"))
    }

    async fn connect(location: &Location, role: Role) -> anyhow::Result<(Store, Feed)> {
        sqlx::any::install_default_drivers();
        let mut claim = None;
        let (schema, pool, audience, feed) = match location {
            Location::Sqlite(path) => {
                match role {
                    Role::Server => claim = Some(sqlite::claim(path).await?),
                    Role::Command => ensure!(path.exists(), NO_DATABASE),
                }
                let (sender, events) = mpsc::unbounded_channel();
                let (audience, feed) = (Audience::ThisNode(sender), Feed::Alone(events));
                (sqlite::inspect(path).await?, sqlite::pool(path).await?, audience, feed)
            }
            Location::Postgres(url) => {
                let (audience, feed) = (Audience::AllNodes, Feed::Shared(url.clone()));
                (postgres::inspect(url).await?, postgres::pool(url)?, audience, feed)
            }
        };
        ensure!(role == Role::Server || schema != Schema::Empty, NO_DATABASE);
        schema.update(&pool).await?;
        let store = Store {
            site_id: sqlx::query_scalar("SELECT id FROM site").fetch_one(&pool).await?,
            writer: Writer::start(pool.clone(), audience),
            callers: Lookup::start(&pool, sessions::callers),
            table_rows: Lookup::start(&pool, tables::rows),
            seat_counts: Lookup::start(&pool, tables::seat_counts),
            pool,
            is_shared: matches!(feed, Feed::Shared(_)),
            _claim: claim,
        };
        Ok((store, feed))
    }

    /// The same on every node, and different for every database that is not a copy of another.
    pub fn site_id(&self) -> &str {
        &self.site_id
    }

    /// Whether other nodes may be changing the tables that this one has in memory.
    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    /// Folds SQLite's log into its file, so that a stopped server's file is whole by itself.
    pub async fn settle(&self) -> Result<()> {
        if !self.is_shared {
            sqlx::raw_sql("PRAGMA wal_checkpoint").execute(&self.pool).await?;
        }
        Ok(())
    }

    pub async fn check_health(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM players LIMIT 1").fetch_optional(&self.pool).await?;
        Ok(())
    }
}

async fn patiently<T>(work: impl Future<Output = T>) -> sqlx::Result<T> {
    tokio::time::timeout(PATIENCE, work).await.map_err(|late| sqlx::Error::Io(late.into()))
}

pub type Result<T> = std::result::Result<T, Error>;

/// A failure of the database. It can be cloned, since one failed commit fails many writes.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("too many writes are waiting")]
    Overloaded,
    #[error(transparent)]
    Database(Arc<sqlx::Error>),
}

impl Error {
    pub fn is_disk_full(&self) -> bool {
        let Error::Database(error) = self else { return false };
        let code = error.as_database_error().and_then(|error| error.code());
        code.is_some_and(|code| code == sqlite::DISK_FULL || code == postgres::DISK_FULL)
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Error {
        Error::Database(Arc::new(error))
    }
}
