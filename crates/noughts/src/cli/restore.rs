use std::path::PathBuf;

use anyhow::{Context, bail};

use crate::cli::database::DatabaseOption;
use crate::store::location::Location;
use crate::store::sqlite::{connection as sqlite, restore};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    storage: DatabaseOption,
    /// The backup, which is left as it is
    file: PathBuf,
}

#[tokio::main(flavor = "local")]
pub async fn run(Options { storage, file }: Options) -> anyhow::Result<()> {
    let Location::Sqlite(database) = storage.location()? else {
        bail!("This command restores SQLite files. Restore PostgreSQL with pg_restore.");
    };
    let restored = restore::restore(&file, &database).await.map_err(sqlite::explain);
    let (from, to) = (file.display(), database.display());
    let kept = restored.with_context(|| format!("Cannot restore {from} to {to}"))?;
    eprintln!("Restored {from} to {to}");
    if let Some(kept) = kept {
        eprintln!("What was there is kept as {}", kept.display());
    }
    Ok(())
}
