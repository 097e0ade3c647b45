//! Which database to use, as the host named it.

use std::fmt::{self, Display};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use url::Url;

use super::sqlite;

#[derive(clap::Args)]
#[group(id = "storage")]
pub struct Options {
    /// A SQLite file, or a postgres:// URL [default: noughts.db in your data folder]
    // Not parsed or shown by clap, whose errors and help would repeat a password.
    #[arg(long, env = "NOUGHTS_DATABASE", hide_env_values = true, value_name = "PATH|URL")]
    database: Option<PathBuf>,
}

pub enum Location {
    Sqlite(PathBuf),
    Postgres(Url),
}

impl Options {
    pub fn location(&self) -> anyhow::Result<Location> {
        let Some(path) = &self.database else {
            return sqlite::default_path().map(Location::Sqlite);
        };
        // A mistyped URL must not become the name of a file, password and all.
        let text = path.to_string_lossy().to_lowercase();
        if !["://", "postgres:", "postgresql:", "password="].iter().any(|it| text.contains(it)) {
            return Ok(Location::Sqlite(path.clone()));
        }
        const FORM: &str = "--database takes the path of a file, or \
            postgres://USER:PASSWORD@HOST:PORT/NAME. \
            In a password, write / as %2F, ? as %3F, # as %23 and @ as %40.";
        let url = Url::parse(path.to_string_lossy().trim()).ok().context(FORM)?;
        // A bare / ? or # would leave part of the password where it gets shown.
        let spilt = url[url::Position::BeforePath..].contains(['@', '#']);
        let is_postgres = matches!(url.scheme(), "postgres" | "postgresql") && url.has_authority();
        ensure!(is_postgres && !spilt, FORM);
        Ok(Location::Postgres(url))
    }
}

/// Leaves out the parts of a URL that can hold a password.
impl Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Location::Sqlite(path) => path.display().fmt(f),
            Location::Postgres(url) => {
                write!(
                    f,
                    "postgres://{}",
                    &url[url::Position::BeforeHost..url::Position::AfterPath]
                )
            }
        }
    }
}
