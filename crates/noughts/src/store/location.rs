//! Which database to use, as the host named it.

use std::fmt::{self, Display};
use std::path::PathBuf;

use url::Url;

pub enum Location {
    Sqlite(PathBuf),
    Postgres(Url),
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
