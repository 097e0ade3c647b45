//! All that a commit does differently on SQLite and on PostgreSQL.

use std::time::Duration;

use sqlx::{AnyConnection, Connection};

use crate::store::postgres::connection as postgres;
use crate::store::postgres::link::Link;
use crate::store::sqlite::connection as sqlite;
use crate::store::sqlite::watch::Watch;

#[derive(Clone)]
pub enum Backend {
    Sqlite(Watch),
    /// A command has no link.
    Postgres(Option<Link>),
}

impl Backend {
    pub fn begin(&self) -> &'static str {
        if self.is_remote() { postgres::BEGIN } else { sqlite::BEGIN }
    }

    pub fn writer_settings(&self) -> &'static str {
        if self.is_remote() { postgres::WRITER_SETTINGS } else { sqlite::WRITER_SETTINGS }
    }

    /// Whether it is across a network, which can lose a connection or an answer.
    pub fn is_remote(&self) -> bool {
        matches!(self, Backend::Postgres(_))
    }

    pub async fn is_usable(&self, db: &mut AnyConnection, rest: Duration) -> bool {
        !self.is_remote() || rest <= postgres::TRUSTED_REST || db.ping().await.is_ok()
    }

    pub fn link(&self) -> Option<&Link> {
        if let Backend::Postgres(link) = self { link.as_ref() } else { None }
    }

    /// A commit counts only if a restart would find it.
    pub fn check_file(&self) -> sqlx::Result<()> {
        if let Backend::Sqlite(watch) = self { watch.check() } else { Ok(()) }
    }

    pub fn next_mark(&self) -> Option<u32> {
        if let Backend::Sqlite(watch) = self { watch.next_mark() } else { None }
    }
}
