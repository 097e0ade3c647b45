//! How a connection is set up.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::error::DatabaseError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteError};
use sqlx::{AnyPool, ConnectOptions, Connection, SqliteConnection, query, query_scalar, raw_sql};
use url::Url;

use crate::base::draft::Draft;
use crate::store::schema::Schema;
use crate::store::sqlite::header::NOT_SQLITE;
use crate::store::sqlite::watch::Watch;
use crate::store::sqlite::{files, old_log};

/// A transaction that starts as a read cannot wait for another process's lock.
pub const BEGIN: &str = "BEGIN IMMEDIATE";

/// `synchronous` and, on macOS, `fullfsync` make a commit survive a power cut.
/// A reader's cache is small, because each commit empties it anyway.
const SETTINGS: &str = "
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA cache_size = -256;
    PRAGMA temp_store = MEMORY;
    PRAGMA journal_size_limit = 16777216";
/// The writer's cache does last from one commit to the next. A longer log is folded in less often,
/// and a page that was written many times meanwhile is copied once.
pub const WRITER_SETTINGS: &str = "PRAGMA cache_size = -8000; PRAGMA wal_autocheckpoint = 4000";
const LIST_TABLES: &str = "SELECT name FROM sqlite_schema WHERE type = 'table'";
const READERS: u32 = 6;
/// A file up to this size is checked whole on opening. A larger one would hold up the start.
const CHECKED_BYTES: u64 = 4 << 20;
/// Time for a brief reader, or a connection that is closing, to go.
const READERS_LEAVING: Duration = Duration::from_millis(500);
const BUSY: u32 = 5;
const NOT_UNICODE: &str = "SQLite needs a path that is valid Unicode.";
pub const DAMAGED: &str = "The file is damaged. Put a backup in its place with `noughts restore`.";

#[derive(Clone, Copy)]
pub enum Mode {
    Read,
    Write,
    /// Reads a file that nothing is changing, and puts no other beside it.
    Still,
}

/// Looks at the file without changing a byte of it. The path must be resolved.
pub async fn inspect(path: &Path, mode: Mode) -> anyhow::Result<Schema> {
    const NEEDS_ROLLBACK: u32 = 776;
    path.to_str().context(NOT_UNICODE)?;
    ensure!(!path.is_dir(), "That is a folder. Name a file in it, such as noughts.db.");
    old_log::refuse(path)?;
    let bytes = if path.try_exists()? { path.metadata()?.len() } else { 0 };
    if bytes == 0 {
        return Ok(Schema::Empty);
    }
    // SQLite would take a file of one byte for an empty database.
    ensure!(bytes > 1, NOT_SQLITE);
    let look = async |mode| {
        let mut db = options::<AnyConnectOptions>(path, mode)?.connect().await?;
        let findings = async {
            let schema = Schema::of(&mut db, LIST_TABLES).await?;
            if bytes <= CHECKED_BYTES {
                let check = query_scalar::<_, String>("PRAGMA quick_check(1)");
                ensure!(check.fetch_one(&mut db).await? == "ok", DAMAGED);
            }
            Ok(schema)
        };
        let findings = findings.await;
        db.close().await?;
        findings
    };
    match look(mode).await {
        // A start was cut short, and nothing can be read until that is undone.
        Err(error) if code(&error) == Some(NEEDS_ROLLBACK) => look(Mode::Write).await,
        outcome => outcome,
    }
}

pub async fn connect(path: &Path, mode: Mode) -> anyhow::Result<SqliteConnection> {
    let mut db = options::<SqliteConnectOptions>(path, mode)?.connect().await?;
    raw_sql(SETTINGS).execute(&mut db).await?;
    Ok(db)
}

pub fn pool(path: &Path, watch: Watch) -> anyhow::Result<AnyPool> {
    Ok(AnyPoolOptions::new()
        .max_connections(READERS)
        .test_before_acquire(false)
        .after_connect(move |db, _| {
            // A connection to another file must not get as far as opening this one's log.
            let is_same_file = watch.check();
            Box::pin(async {
                is_same_file?;
                raw_sql(SETTINGS).execute(db).await.map(drop)
            })
        })
        .connect_lazy_with(options(path, Mode::Write)?))
}

/// Folds the log into the file and deletes it. Gives false if another connection is in the way.
pub async fn end_log(db: &mut SqliteConnection) -> anyhow::Result<bool> {
    let began = Instant::now();
    while began.elapsed() < READERS_LEAVING {
        match raw_sql("PRAGMA journal_mode = DELETE").execute(&mut *db).await.map_err(Into::into) {
            Err(error) if code(&error) == Some(BUSY) => {}
            outcome => return outcome.map(|_| true),
        }
        tokio::time::sleep(READERS_LEAVING / 100).await;
    }
    Ok(false)
}

/// Writes the database as it stands at one moment, as a file that needs no log.
pub async fn copy_into(db: &mut SqliteConnection, draft: &Draft) -> anyhow::Result<()> {
    let name = draft.path().to_str().context(NOT_UNICODE)?;
    let copied = query("VACUUM INTO $1").bind(name).execute(db).await;
    files::remove(&files::beside(draft.path(), files::JOURNAL))?;
    Ok(copied.map(drop)?)
}

/// Puts SQLite's complaints about the file into a host's words.
pub fn explain(error: anyhow::Error) -> anyhow::Error {
    const NO_ROOM_FOR_INDEX: u32 = 4874;
    match code(&error).map(|code| (code, code & 0xff)) {
        Some((NO_ROOM_FOR_INDEX, _) | (_, 13)) => anyhow::anyhow!("The disk is full."),
        Some((_, BUSY)) => anyhow::anyhow!("Another program has it locked. Stop that one first."),
        Some((_, 11)) => anyhow::anyhow!(DAMAGED),
        Some((_, 26)) => anyhow::anyhow!(NOT_SQLITE),
        _ => error,
    }
}

/// SQLite's extended result code, whose low byte is the kind of error.
fn code(error: &anyhow::Error) -> Option<u32> {
    let error = error.chain().find_map(|cause| cause.downcast_ref::<sqlx::Error>())?;
    let error = error.as_database_error()?.try_downcast_ref::<SqliteError>()?;
    error.code()?.parse().ok()
}

/// The path is escaped whole, since a URL would take `%`, `..` and `C:` in it for its own.
fn options<T: ConnectOptions>(path: &Path, mode: Mode) -> anyhow::Result<T> {
    let path = utf8_percent_encode(path.to_str().context(NOT_UNICODE)?, NON_ALPHANUMERIC);
    let query = match mode {
        Mode::Read => "mode=ro",
        Mode::Write => "mode=rw",
        Mode::Still => "mode=ro&immutable=1",
    };
    Ok(T::from_url(&Url::parse(&format!("sqlite:{path}?{query}"))?)?.disable_statement_logging())
}
