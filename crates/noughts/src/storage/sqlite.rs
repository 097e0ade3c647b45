//! What is particular to SQLite: its file, and how a connection is set up.

use std::fs::{DirBuilder, File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use etcetera::BaseStrategy;
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::error::DatabaseError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteError};
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection, query_scalar};

use super::schema::Schema;

/// A transaction that starts as a read cannot wait for another process's lock.
pub const BEGIN: &str = "BEGIN IMMEDIATE";
pub const DISK_FULL: &str = "13";

/// `synchronous` and, on macOS, `fullfsync` make a commit survive a power cut.
/// A reader's cache is small, because each commit empties it anyway.
const SETTINGS: &str = "
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA cache_size = -256;
    PRAGMA temp_store = MEMORY;
    PRAGMA journal_size_limit = 16777216";
/// The writer's cache does last from one commit to the next.
pub const WRITER_SETTINGS: &str = "PRAGMA cache_size = -2000";
const LIST_TABLES: &str = "SELECT name FROM sqlite_schema WHERE type = 'table'";
const READERS: u32 = 4;
/// A file up to this size is checked whole on opening. A larger one would hold up the start.
const CHECKED_BYTES: u64 = 4 << 20;
/// Time for a server that has just been killed to let go.
const HANDOVER: Duration = Duration::from_secs(2);
const NOT_SQLITE: &str = "The file is not a SQLite database, or its start is damaged.";
const DAMAGED: &str = "The file is damaged. Restore a backup in its place.";

pub fn default_path() -> anyhow::Result<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy()
        .context("There is no home folder to keep the database in. Name a file with --database.")?;
    Ok(folders.data_dir().join("noughts").join("noughts.db"))
}

/// Makes the file if it is missing, and keeps other servers from it while the result is held.
/// They could not tell each other's players of moves.
pub async fn claim(path: &Path) -> anyhow::Result<File> {
    create_private(path)?;
    // A file of its own, because locks on the database are SQLite's.
    let mut name = path.canonicalize()?.into_os_string();
    name.push("-lock");
    let (claim, began) = (create_private(name.as_ref())?, Instant::now());
    loop {
        match claim.try_lock() {
            Ok(()) => return Ok(claim),
            Err(TryLockError::Error(error)) => return Err(error.into()),
            Err(TryLockError::WouldBlock) if began.elapsed() > HANDOVER => bail!(
                "Another noughts is serving it. Stop that one, or name another file with \
                 --database. Several servers can share only PostgreSQL."
            ),
            Err(TryLockError::WouldBlock) => tokio::time::sleep(HANDOVER / 100).await,
        }
    }
}

/// Looks at the file without changing a byte of it.
pub async fn inspect(path: &Path) -> anyhow::Result<Schema> {
    const NEEDS_ROLLBACK: u32 = 776;
    let bytes = path.metadata()?.len();
    if bytes == 0 {
        return Ok(Schema::Empty);
    }
    // SQLite would take a file of one byte for an empty database.
    ensure!(bytes > 1, NOT_SQLITE);
    let look = async |mode| {
        let mut db = connect(path, mode).await?;
        let schema = Schema::of(&mut db, LIST_TABLES).await?;
        if bytes <= CHECKED_BYTES {
            let verdict: String = query_scalar("PRAGMA quick_check(1)").fetch_one(&mut db).await?;
            ensure!(verdict == "ok", DAMAGED);
        }
        db.close().await?;
        Ok(schema)
    };
    match look("ro").await {
        // Its first start was cut short, and nothing can be read until that is undone.
        Err(error) if code(&error) == Some(NEEDS_ROLLBACK) => look("rw").await,
        outcome => outcome,
    }
}

pub async fn connect(path: &Path, mode: &str) -> sqlx::Result<AnyConnection> {
    AnyConnection::connect_with(&options(path, mode)?).await
}

pub async fn pool(path: &Path) -> anyhow::Result<AnyPool> {
    let pool = AnyPoolOptions::new()
        .max_connections(READERS)
        .test_before_acquire(false)
        .after_connect(|db, _| {
            Box::pin(async { sqlx::raw_sql(SETTINGS).execute(db).await.map(drop) })
        })
        .connect_lazy_with(options(path, "rw")?);
    // Not among the settings, since the pool would hide a failure behind its retries.
    sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&pool).await?;
    Ok(pool)
}

/// Puts SQLite's complaints about the file into a host's words.
pub fn explain(error: anyhow::Error) -> anyhow::Error {
    const NO_ROOM_FOR_INDEX: u32 = 4874;
    match code(&error).map(|code| (code, code & 0xff)) {
        Some((NO_ROOM_FOR_INDEX, _) | (_, 13)) => anyhow::anyhow!("The disk is full."),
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

fn options(path: &Path, mode: &str) -> sqlx::Result<AnyConnectOptions> {
    let mut url = SqliteConnectOptions::new().filename(std::path::absolute(path)?).to_url_lossy();
    url.set_query(Some(&format!("mode={mode}")));
    Ok(AnyConnectOptions::from_url(&url)?.disable_statement_logging())
}

/// Makes the file, for its owner alone. SQLite gives its side files the same permissions.
fn create_private(path: &Path) -> std::io::Result<File> {
    let (mut folder, mut file) = (DirBuilder::new(), OpenOptions::new());
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folder.mode(0o700);
        file.mode(0o600);
    }
    if let Some(parent) = path.parent() {
        folder.recursive(true).create(parent)?;
    }
    file.create(true).append(true).open(path)
}
