use std::sync::Arc;
use std::time::Duration;

pub type Result<T> = std::result::Result<T, Error>;

/// A network can fail in silence, so an answer that takes longer than this is not coming.
pub const PATIENCE: Duration = Duration::from_secs(20);
/// A little more than PostgreSQL itself gives a query, so that the connection is free again by then.
pub const READING_TIME: Duration = Duration::from_secs(6);
pub const NO_DATABASE: &str =
    "There is no database of noughts there. Name the server's with --database.";

/// A failure of the database. It can be cloned, since one failed commit fails many writes.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("too many writes are waiting")]
    Overloaded,
    #[error("a newer version of noughts has upgraded it, so this one must be upgraded too")]
    Outdated,
    #[error(transparent)]
    Database(Arc<sqlx::Error>),
}

impl Error {
    pub fn is_disk_full(&self) -> bool {
        self.has_code(&["13", "53100"])
    }

    /// Whether another node holds a row that was needed, so that a later try may succeed.
    pub fn is_contention(&self) -> bool {
        // A lock timeout, a deadlock, and a cancellation, as a timeout that came late may be called.
        self.has_code(&["55P03", "40P01", "57014"])
    }

    /// SQLite's codes are short, and PostgreSQL's have five characters.
    fn has_code(&self, codes: &[&str]) -> bool {
        let Error::Database(error) = self else { return false };
        let code = error.as_database_error().and_then(|error| error.code());
        code.is_some_and(|code| codes.contains(&&*code))
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Error {
        Error::Database(Arc::new(error))
    }
}

pub async fn within<T, E: Into<Error>>(
    time: Duration,
    work: impl Future<Output = std::result::Result<T, E>>,
) -> Result<T> {
    let timely = tokio::time::timeout(time, work).await;
    timely.map_err(|late| sqlx::Error::Io(late.into()))?.map_err(E::into)
}
