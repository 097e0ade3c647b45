//! A server's hold on its file, from start to stop. The file has a log only in between.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use sqlx::{AnyPool, AssertSqlSafe, Connection, SqliteConnection, query_scalar, raw_sql};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use crate::base::draft::{self, Draft};
use crate::store::sqlite::claim::Claim;
use crate::store::sqlite::connection::{self, Mode};
use crate::store::sqlite::files;
use crate::store::sqlite::watch::Watch;

const WATCH_INTERVAL: Duration = Duration::from_millis(250);
const CLOSING: Duration = Duration::from_secs(1);

pub struct Served {
    path: PathBuf,
    pub pool: AnyPool,
    pub watch: Watch,
    /// Outlasts the other connections, so that none of them folds the log in as it closes.
    keeper: Mutex<Option<SqliteConnection>>,
    claim: Mutex<Option<Claim>>,
}

impl Served {
    /// Makes the file if it is missing, and brings its schema up to date.
    pub async fn open(named: &Path) -> anyhow::Result<Served> {
        files::create_folder_of(named)?;
        let path = files::resolve(named)?;
        let mut claim = Claim::take(&path).await?;
        let schema = connection::inspect(&path, Mode::Read).await?;
        files::open_private(&path)?;
        let mut keeper = connection::connect(&path, Mode::Write).await?;
        let is_alone = claim.confirm(&mut keeper).await?;

        let watch = Watch::default();
        let pool = connection::pool(&path, watch.clone())?;
        schema.update(&mut *pool.acquire().await?).await?;
        // A log that could not be ended goes on as it is.
        if is_alone {
            start_log(&mut keeper).await?;
        }
        watch.start(named, &path)?;
        Ok(Served { path, pool, watch, keeper: Some(keeper).into(), claim: Some(claim).into() })
    }

    /// Returns only if the file is lost, having said so and let go of it.
    pub async fn guard(&self) {
        loop {
            sleep(WATCH_INTERVAL).await;
            if let Some(loss) = self.watch.loss() {
                tracing::error!("{loss}. Nothing more is saved until the server is restarted.");
                return self.abandon().await;
            }
        }
    }

    /// Leaves the file whole by itself, with no other beside it.
    pub async fn close(&self) -> anyhow::Result<()> {
        let _claim = self.claim.lock().await.take();
        if let Some(loss) = self.watch.loss() {
            self.abandon().await;
            bail!("{loss}");
        }
        let mut keeper = self.keeper.lock().await.take().context("It is closed already.")?;
        // A connection that is still in use counts as one more reader.
        let _ = timeout(CLOSING, self.pool.close()).await;
        if connection::end_log(&mut keeper).await? {
            return Ok(keeper.close().await?);
        }
        // A reader pins the file and its log. It can keep them, and a copy takes their name.
        let draft = Draft::private(&self.path)?;
        connection::copy_into(&mut keeper, &draft).await?;
        keeper.close().await?;
        draft.replace().context("Another program has it open, so its -wal file must stay")?;
        for suffix in [files::LOG, files::LOG_INDEX] {
            files::remove(&files::beside(&self.path, suffix))?;
        }
        Ok(draft::sync_folder_of(&self.path)?)
    }

    /// Empties the log into its own file, wherever that is now, and never into another.
    async fn abandon(&self) {
        let _ = timeout(CLOSING, self.pool.close()).await;
        let Some(keeper) = self.keeper.lock().await.take() else { return };
        // Closing it would fold the log in regardless.
        let keeper = Box::leak(Box::new(keeper));
        if !self.watch.is_overwritten()
            && let Err(error) = raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(keeper).await
        {
            tracing::warn!(%error, "The latest commits are still in the -wal file");
        }
    }
}

/// Marks the file and its new log with one number, by which each can be told from another run's.
async fn start_log(db: &mut SqliteConnection) -> anyhow::Result<()> {
    let mark = format!("PRAGMA user_version = {}", fastrand::u32(2..1 << 30));
    raw_sql(AssertSqlSafe(&*mark)).execute(&mut *db).await?;
    let mode: String = query_scalar("PRAGMA journal_mode = WAL").fetch_one(&mut *db).await?;
    ensure!(mode == "wal", "SQLite cannot keep a log there. Name a file on a local disk.");
    raw_sql(AssertSqlSafe(mark)).execute(db).await?;
    Ok(())
}
