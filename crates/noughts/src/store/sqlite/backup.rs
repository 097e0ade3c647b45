//! A copy of a SQLite database as it stood at one moment.

use std::path::Path;

use anyhow::{Context, ensure};
use sqlx::{Connection, SqliteConnection};

use crate::base::draft::Draft;
use crate::base::interruption::Interruption;
use crate::store::error::NO_DATABASE;
use crate::store::schema::Schema;
use crate::store::sqlite::connection::{self, Mode};
use crate::store::sqlite::files;

pub async fn copy(database: &Path, file: &Path) -> anyhow::Result<()> {
    ensure!(!file.exists(), "That file exists already. Choose another name, or delete it first.");
    ensure!(database.try_exists()?, NO_DATABASE);
    sqlx::any::install_default_drivers();
    let (database, interruption) = (files::resolve(database)?, Interruption::watch()?);
    ensure!(connection::inspect(&database, Mode::Read).await? != Schema::Empty, NO_DATABASE);

    let draft = Draft::private(file).context("Cannot make a file in that folder")?;
    let copy = async |db: &mut _| connection::copy_into(db, &draft).await;
    until_interrupted(&database, Mode::Read, &interruption, copy).await?;
    Ok(draft.publish()?)
}

/// Has SQLite itself give up, since Windows cannot delete a draft that is still being written.
pub(super) async fn until_interrupted(
    path: &Path,
    mode: Mode,
    interruption: &Interruption,
    work: impl AsyncFnOnce(&mut SqliteConnection) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    const STEPS_BETWEEN_LOOKS: i32 = 1000;
    let (mut db, watched) = (connection::connect(path, mode).await?, interruption.clone());
    let goes_on = move || watched.check().is_ok();
    db.lock_handle().await?.set_progress_handler(STEPS_BETWEEN_LOOKS, goes_on);
    let outcome = work(&mut db).await;
    db.close().await?;
    interruption.check().and(outcome)
}
