use std::path::PathBuf;

use anyhow::{Context, bail};

use crate::cli::database::DatabaseOption;
use crate::store::location::Location;
use crate::store::sqlite::{backup, connection as sqlite};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    storage: DatabaseOption,
    /// The copy to make; there must be no such file yet
    file: PathBuf,
}

#[tokio::main(flavor = "local")]
pub async fn run(Options { storage, file }: Options) -> anyhow::Result<()> {
    let Location::Sqlite(database) = storage.location()? else {
        bail!("This command copies SQLite files. Back up PostgreSQL with pg_dump.");
    };
    let copied = backup::copy(&database, &file).await.map_err(sqlite::explain);
    let (from, to) = (database.display(), file.display());
    copied.with_context(|| format!("Cannot copy {from} to {to}"))?;
    eprintln!("Copied {from} to {to}");
    Ok(())
}
