//! Puts a checked backup in a SQLite database's place, and keeps what was there.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use sqlx::{Connection, SqliteConnection, query_scalar};

use crate::base::draft::{self, Draft};
use crate::base::interruption::Interruption;
use crate::store::schema::Schema;
use crate::store::sqlite::backup::until_interrupted;
use crate::store::sqlite::claim::Claim;
use crate::store::sqlite::connection::{self, Mode};
use crate::store::sqlite::files;

pub async fn restore(backup: &Path, database: &Path) -> anyhow::Result<Option<PathBuf>> {
    ensure!(backup.try_exists()?, "There is no such backup.");
    ensure!(!database.is_dir(), "--database names a folder. Name a file, such as noughts.db.");
    sqlx::any::install_default_drivers();
    let (backup, interruption) = (files::resolve(backup)?, Interruption::watch()?);
    let mode = if files::beside(&backup, files::LOG).exists() { Mode::Read } else { Mode::Still };
    let schema = connection::inspect(&backup, mode).await.map_err(blame_backup)?;
    ensure!(schema != Schema::Empty, "The backup is empty.");

    files::create_folder_of(database)?;
    let database = files::resolve(database)?;
    ensure!(backup != database, "The backup and the database are the same file.");
    let mut claim = Claim::take(&database).await?;
    let draft = Draft::private(&database)?;
    let copy = async |db: &mut SqliteConnection| {
        let verdict: String = query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut *db).await?;
        ensure!(verdict == "ok", connection::DAMAGED);
        connection::copy_into(db, &draft).await
    };
    until_interrupted(&backup, mode, &interruption, copy).await.map_err(blame_backup)?;

    // A sound database is kept as one file. Any other is kept as it lies.
    if connection::inspect(&database, Mode::Read).await.is_ok_and(|schema| schema != Schema::Empty)
    {
        let mut db = connection::connect(&database, Mode::Write).await?;
        let is_alone = claim.confirm(&mut db).await;
        db.close().await?;
        ensure!(is_alone?, "Another program has the database open. Stop that one first.");
    }
    interruption.check()?;
    swap(draft, &database)
}

/// In this order, a power cut leaves the old database, or the new one beside a log that is refused.
fn swap(draft: Draft, database: &Path) -> anyhow::Result<Option<PathBuf>> {
    let kept = name_for_keeping(database);
    if database.exists() {
        // Not every file system has links.
        fs::hard_link(database, &kept).or_else(|_| fs::rename(database, &kept))?;
    }
    draft.replace()?;
    for suffix in [files::LOG, files::JOURNAL] {
        let [from, to] = [database, &kept].map(|file| files::beside(file, suffix));
        files::unless_missing(fs::rename(from, to))?;
    }
    files::remove(&files::beside(database, files::LOG_INDEX))?;
    draft::sync_folder_of(database)?;
    Ok(kept.exists().then_some(kept))
}

fn name_for_keeping(database: &Path) -> PathBuf {
    let mut names = (1..).map(|number| files::beside(database, &format!(".replaced-{number}")));
    let is_free = |name: &PathBuf| !name.exists() && !files::beside(name, files::LOG).exists();
    names.find(is_free).expect("the numbers never end")
}

/// The usual advice for a damaged file is to restore a backup.
fn blame_backup(error: anyhow::Error) -> anyhow::Error {
    match connection::explain(error) {
        error if error.to_string() == connection::DAMAGED => {
            anyhow!("The backup is damaged. Try an earlier one.")
        }
        error => error.context("The backup was not used"),
    }
}
