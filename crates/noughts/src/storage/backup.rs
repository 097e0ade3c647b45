//! `noughts backup`: a copy of a SQLite database as it stood at one moment.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use sqlx::{Connection, SqliteConnection};

use super::location::Location;
use super::schema::Schema;
use super::sqlite::{Mode, files};
use super::{NO_DATABASE, sqlite};
use crate::draft::Draft;
use crate::interruption::Interruption;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    storage: super::Options,
    /// The copy to make; there must be no such file yet
    file: PathBuf,
}

#[tokio::main(flavor = "local")]
pub async fn run(Options { storage, file }: Options) -> anyhow::Result<()> {
    let Location::Sqlite(database) = storage.location()? else {
        bail!("This command copies SQLite files. Back up PostgreSQL with pg_dump.");
    };
    let copied = copy(&database, &file).await.map_err(sqlite::explain);
    let (from, to) = (database.display(), file.display());
    copied.with_context(|| format!("Cannot copy {from} to {to}"))?;
    eprintln!("Copied {from} to {to}");
    Ok(())
}

async fn copy(database: &Path, file: &Path) -> anyhow::Result<()> {
    ensure!(!file.exists(), "That file exists already. Choose another name, or delete it first.");
    ensure!(database.try_exists()?, NO_DATABASE);
    sqlx::any::install_default_drivers();
    let (database, interruption) = (files::resolve(database)?, Interruption::watch()?);
    ensure!(sqlite::inspect(&database, Mode::Read).await? != Schema::Empty, NO_DATABASE);

    let draft = Draft::private(file).context("Cannot make a file in that folder")?;
    let copy = async |db: &mut _| sqlite::copy_into(db, &draft).await;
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
    let (mut db, watched) = (sqlite::connect(path, mode).await?, interruption.clone());
    let goes_on = move || watched.check().is_ok();
    db.lock_handle().await?.set_progress_handler(STEPS_BETWEEN_LOOKS, goes_on);
    let outcome = work(&mut db).await;
    db.close().await?;
    interruption.check().and(outcome)
}
