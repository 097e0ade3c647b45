//! One server to a file, since two could not tell each other's players of moves.

use std::fs::{File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{bail, ensure};
use sqlx::SqliteConnection;

use super::files::{self, Identity};

/// Time for a server that has just been killed to let go.
const HANDOVER: Duration = Duration::from_secs(2);

/// A lock on a file of its own, because locks on the database are SQLite's.
pub struct Claim {
    lock: File,
    path: PathBuf,
    identity: Identity,
}

impl Claim {
    pub async fn take(database: &Path) -> anyhow::Result<Claim> {
        let (path, began) = (files::beside(database, files::LOCK), Instant::now());
        loop {
            let lock = files::open_private(&path)?;
            match lock.try_lock().map(|()| Identity::of(&path)) {
                Ok(Ok(identity)) => return Ok(Claim { lock, path, identity }),
                Err(TryLockError::Error(error)) => return Err(error.into()),
                _ if began.elapsed() > HANDOVER => bail!(
                    "Another noughts is serving it. Stop that one, or name another file with \
                     --database. Several servers can share only PostgreSQL."
                ),
                _ => tokio::time::sleep(HANDOVER / 100).await,
            }
        }
    }

    /// Folds the log into the file, and says whether it could.
    ///
    /// If not, something else has the database open. That may be a server whose lock file was
    /// deleted, unless this lock file was signed by the last server, which has therefore died.
    pub async fn confirm(&mut self, db: &mut SqliteConnection) -> anyhow::Result<bool> {
        let is_alone = super::end_log(db).await?;
        ensure!(
            is_alone || self.lock.metadata()?.len() > 0,
            "Another noughts is serving it, or another program has it open. Stop that one first."
        );
        self.lock.set_len(0)?;
        writeln!(self.lock, "{}", std::process::id())?;
        Ok(is_alone)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if Identity::of(&self.path).is_ok_and(|identity| identity == self.identity) {
            // One that stays does no harm.
            let _ = files::remove(&self.path);
        }
    }
}
