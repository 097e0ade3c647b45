//! Which database to use, as the host named it.

use std::fmt::{self, Display};
use std::path::PathBuf;

use url::Url;

use super::{postgres, sqlite};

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
    /// Call this once, before any thread starts, since it may change the environment.
    pub fn location(&self) -> anyhow::Result<Location> {
        let Some(path) = &self.database else {
            return sqlite::default_path().map(Location::Sqlite);
        };
        // A mistyped URL must not become the name of a file, password and all.
        let text = path.to_string_lossy().to_lowercase();
        if !["://", "postgres:", "postgresql:", "password="].iter().any(|it| text.contains(it)) {
            return Ok(Location::Sqlite(path.clone()));
        }
        postgres::resolve(path.to_string_lossy().trim()).map(Location::Postgres)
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
