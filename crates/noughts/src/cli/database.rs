//! The option that names the database, which several commands share.

use std::env;
use std::path::PathBuf;

use anyhow::Context;

use crate::store::location::Location;
use crate::store::postgres::address;
use crate::store::sqlite::files;

#[derive(clap::Args)]
#[group(id = "storage")]
pub struct DatabaseOption {
    /// A SQLite file, or a postgres:// URL [default: noughts.db in your data folder]
    // Not parsed or shown by clap, whose errors and help would repeat a password.
    #[arg(long, env = "NOUGHTS_DATABASE", hide_env_values = true, value_name = "PATH|URL")]
    database: Option<PathBuf>,
}

impl DatabaseOption {
    /// Call this once, before any thread starts, since it may change the environment.
    pub fn location(&self) -> anyhow::Result<Location> {
        let Some(path) = &self.database else {
            return files::default_path().map(Location::Sqlite);
        };
        let text = path.to_string_lossy();
        if is_meant_as_url(&text.to_lowercase()) {
            address::resolve(text.trim()).map(Location::Postgres)
        } else if let Ok(within) = path.strip_prefix("~")
            && !path.exists()
        {
            // No shell expands it after `--database=`, or in a service's settings.
            let home = env::home_dir().context("There is no home folder for ~ to stand for.")?;
            Ok(Location::Sqlite(home.join(within)))
        } else {
            Ok(Location::Sqlite(path.clone()))
        }
    }
}

/// A mistyped URL must not become the name of a file, password and all.
fn is_meant_as_url(text: &str) -> bool {
    const SIGNS: [&str; 6] = ["://", "postgres:", "postgresql:", "password=", "host=", "dbname="];
    // A drive's colon is followed by a separator.
    let has_password = |part: &str| part.split_once(':').is_some_and(|(_, it)| it.contains('@'));
    SIGNS.iter().any(|sign| text.contains(sign)) || text.split(['/', '\\']).any(has_password)
}
