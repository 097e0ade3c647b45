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
pub mod restore;
mod rows;
mod schema;
mod sessions;
mod sqlite;
mod tables;
mod writer;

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
use sqlite::{Mode, Served, Watch};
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
    /// A server's SQLite file.
    served: Option<Served>,
}

impl Store {
    /// Opens the database and brings its schema up to date. Needs a local runtime.
    pub async fn open(location: &Location, role: Role) -> anyhow::Result<(Store, Feed)> {
        let opened = Store::connect(location, role).await.map_err(sqlite::explain);
        opened.with_context(|| format!("Cannot open the database {location}"))
    }

    async fn connect(location: &Location, role: Role) -> anyhow::Result<(Store, Feed)> {
        sqlx::any::install_default_drivers();
        let mut served = None;
        let (pool, audience, feed) = match location {
            Location::Sqlite(path) => {
                let (pool, watch) = match role {
                    Role::Server => {
                        let served = served.insert(Served::open(path).await?);
                        (served.pool.clone(), served.watch.clone())
                    }
                    Role::Command => {
                        ensure!(path.try_exists()?, NO_DATABASE);
                        let path = sqlite::files::resolve(path)?;
                        let schema = sqlite::inspect(&path, Mode::Read).await?;
                        let pool = sqlite::pool(&path, Watch::default())?;
                        (prepare(pool, schema, role).await?, Watch::default())
                    }
                };
                let (watchers, events) = mpsc::unbounded_channel();
                (pool, Audience::ThisNode(watchers, watch), Feed::Alone(events))
            }
            Location::Postgres(url) => {
                let schema = postgres::inspect(url).await?;
                let pool = prepare(postgres::pool(url)?, schema, role).await?;
                (pool, Audience::AllNodes, Feed::Shared(url.clone()))
            }
        };
        let store = Store {
            site_id: sqlx::query_scalar("SELECT id FROM site").fetch_one(&pool).await?,
            writer: Writer::start(pool.clone(), audience),
            callers: Lookup::start(&pool, sessions::callers),
            table_rows: Lookup::start(&pool, tables::rows),
            seat_counts: Lookup::start(&pool, tables::seat_counts),
            pool,
            is_shared: matches!(feed, Feed::Shared(_)),
            served,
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

    /// Watches over a SQLite file, for as long as it is served.
    pub async fn guard(&self) {
        if let Some(served) = &self.served {
            served.guard().await;
        }
    }

    /// Ends all writing, and leaves a SQLite file whole by itself.
    pub async fn close(&self) -> anyhow::Result<()> {
        self.writer.stop();
        let Some(served) = &self.served else { return Ok(()) };
        served.close().await.map_err(sqlite::explain).context("Cannot close the database cleanly")
    }

    pub async fn check_health(&self) -> Result<()> {
        if let Some(served) = &self.served {
            served.watch.check()?;
        }
        sqlx::query("SELECT 1 FROM players LIMIT 1").fetch_optional(&self.pool).await?;
        Ok(())
    }
}

async fn prepare(pool: AnyPool, schema: Schema, role: Role) -> anyhow::Result<AnyPool> {
    ensure!(role == Role::Server || schema != Schema::Empty, NO_DATABASE);
    schema.update(&pool).await?;
    Ok(pool)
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
