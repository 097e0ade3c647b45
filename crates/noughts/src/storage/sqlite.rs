//! What is particular to SQLite: its file, and how a connection is set up.

use std::fs::{DirBuilder, OpenOptions};
use std::path::{Path, PathBuf};

use anyhow::Context;
use etcetera::BaseStrategy;
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyPool, ConnectOptions};

/// A transaction that starts as a read cannot wait for another process's lock.
pub const BEGIN: &str = "BEGIN IMMEDIATE";
pub const DISK_FULL: &str = "13";

/// `synchronous` and, on macOS, `fullfsync` make a commit survive a power cut.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA journal_size_limit = 16777216";
const READERS: u32 = 4;

pub fn default_path() -> anyhow::Result<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy()
        .context("There is no home folder to keep the database in. Name a file with --database.")?;
    Ok(folders.data_dir().join("noughts").join("noughts.db"))
}

pub async fn connect(path: &Path) -> anyhow::Result<AnyPool> {
    create_private(path)?;
    let mut url = SqliteConnectOptions::new().filename(std::path::absolute(path)?).to_url_lossy();
    url.set_query(None);
    let pool = AnyPoolOptions::new()
        .max_connections(READERS)
        .test_before_acquire(false)
        .after_connect(|db, _| {
            Box::pin(async { sqlx::raw_sql(SETTINGS).execute(db).await.map(drop) })
        })
        .connect_with(AnyConnectOptions::from_url(&url)?.disable_statement_logging());
    Ok(pool.await?)
}

/// Makes the file, for its owner alone. SQLite gives its side files the same permissions.
fn create_private(path: &Path) -> std::io::Result<()> {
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
    file.create(true).append(true).open(path).map(drop)
}
