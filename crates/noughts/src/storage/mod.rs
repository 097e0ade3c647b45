//! All of the SQL, written once in the dialect that SQLite and PostgreSQL share.
//!
//! Each file adds the verbs of one subject to [`Store`]. Reads use a pool, and the most frequent
//! share a query by [`lookup`]. Writes go through the [`writer`], and are on disk when they return.

mod expiry;
mod ga;
mod games;
mod lookup;
mod players;
mod rows;
mod sessions;
mod sqlite;
mod tables;
mod writer;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, bail};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, SqlSafeStr};

pub use games::Saved;
use lookup::Lookup;
pub use players::Account;
use writer::Writer;

const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1_players_and_games.sql"),
    include_str!("migrations/2_tables.sql"),
    include_str!("migrations/3_ga.sql"),
];

#[derive(clap::Args)]
#[group(id = "storage")]
pub struct Options {
    /// The SQLite file, made if it is missing [default: noughts.db in your data folder]
    #[arg(long, env = "NOUGHTS_DATABASE", value_name = "PATH")]
    database: Option<PathBuf>,
}

impl Options {
    pub fn path(&self) -> anyhow::Result<PathBuf> {
        self.database.clone().map_or_else(sqlite::default_path, Ok)
    }
}

pub struct Store {
    pool: AnyPool,
    writer: Writer,
    callers: sessions::Callers,
    table_rows: tables::Rows,
    seat_counts: tables::SeatCounts,
}

impl Store {
    /// Opens the database and brings its schema up to date. Needs a local runtime.
    pub async fn open(options: &Options) -> anyhow::Result<Store> {
        let path = options.path()?;
        let open = async {
            sqlx::any::install_default_drivers();
            let pool = sqlite::connect(&path).await?;
            migrate(&pool).await?;
            anyhow::Ok(Store {
                writer: Writer::start(pool.clone(), sqlite::BEGIN),
                callers: Lookup::start(&pool, sessions::callers),
                table_rows: Lookup::start(&pool, tables::rows),
                seat_counts: Lookup::start(&pool, tables::seat_counts),
                pool,
            })
        };
        open.await.with_context(|| format!("Cannot open the database {}", path.display()))
    }

    pub async fn check_health(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM players LIMIT 1").fetch_optional(&self.pool).await?;
        Ok(())
    }
}

async fn migrate(pool: &AnyPool) -> anyhow::Result<()> {
    let migrations = MIGRATIONS.iter().zip(1..).map(|(&sql, version)| {
        Migration::new(version, "".into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    match Migrator::with_migrations(migrations.collect()).run(pool).await {
        Err(MigrateError::VersionMissing(_)) => {
            bail!("It was written by a newer version of noughts. Upgrade noughts to use it.")
        }
        outcome => Ok(outcome?),
    }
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
        code.is_some_and(|code| code == sqlite::DISK_FULL)
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Error {
        Error::Database(Arc::new(error))
    }
}
