//! `noughts backup`: a copy of a SQLite database as it stood at one moment.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use sqlx::{Connection, query};

use super::location::Location;
use super::schema::Schema;
use super::{NO_DATABASE, sqlite};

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
    ensure!(database.exists(), NO_DATABASE);
    sqlx::any::install_default_drivers();
    ensure!(sqlite::inspect(database).await? != Schema::Empty, NO_DATABASE);

    // The copy gets its name only once it is whole and on disk.
    let file = std::path::absolute(file)?;
    let folder = file.parent().context("That is not the name of a file.")?;
    let draft = tempfile::Builder::new().prefix("noughts-unfinished-").tempfile_in(folder)?;
    let name = draft.path().to_str().context("The folder's name is not Unicode.")?;
    let mut db = sqlite::connect(database, "ro").await?;
    query("VACUUM INTO $1").bind(name).execute(&mut db).await?;
    db.close().await?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(&file).map_err(|failure| failure.error)?;
    #[cfg(unix)]
    std::fs::File::open(folder)?.sync_all()?;
    Ok(())
}
