use anyhow::Context;
use sqlx::AnyPool;
use sqlx::any::AnyRow;
use tokio::sync::Semaphore;

use crate::store::backend::Backend;
use crate::store::error::{READING_TIME, Result, within};
use crate::store::lookup::Lookup;
use crate::store::postgres::link::Link;
use crate::store::records::player::PlayerId;
use crate::store::records::session::Session;
use crate::store::records::table_id::TableId;
use crate::store::records::token::TokenHash;
use crate::store::schema;
use crate::store::sqlite::connection::explain;
use crate::store::sqlite::served::Served;
use crate::store::writer::Writer;

/// An open database. Each of the files beside this one adds the verbs of one subject.
pub struct Store {
    pub(super) pool: AnyPool,
    /// Fewer than the pool has connections, so that a move always finds one.
    pub(super) history_turns: Semaphore,
    pub(super) writer: Writer,
    pub(super) sessions: Lookup<TokenHash, Session>,
    /// Each asker reads its own row, so that a damaged one fails nobody else.
    pub(super) table_rows: Lookup<TableId, AnyRow>,
    pub(super) seat_counts: Lookup<PlayerId, i64>,
    pub(super) site_id: String,
    pub(super) served: Option<Served>,
    pub(super) backend: Backend,
}

impl Store {
    /// The same on every node, and different for every database that is not a copy of another.
    pub fn site_id(&self) -> &str {
        &self.site_id
    }

    /// The way to the other nodes, if there can be any.
    pub fn link(&self) -> Option<&Link> {
        self.backend.link()
    }

    /// Watches over a SQLite file, for as long as it is served.
    pub async fn guard(&self) {
        if let Some(served) = &self.served {
            served.guard().await;
        }
    }

    /// Ends all writing, and leaves a SQLite file whole by itself.
    pub async fn close(&self) -> anyhow::Result<()> {
        self.writer.stop();
        if let Some(link) = self.link() {
            link.leave().await;
        }
        let Some(served) = &self.served else { return Ok(()) };
        served.close().await.map_err(explain).context("Cannot close the database cleanly")
    }

    pub async fn check_health(&self) -> Result<()> {
        self.backend.check_file()?;
        schema::require_known(
            self.read(sqlx::query_scalar(schema::VERSION).fetch_one(&self.pool)).await?,
        )
    }

    /// Rises with each commit by a command such as `noughts user`, which can tell no server of it.
    pub async fn commands_run(&self) -> Result<i64> {
        self.read(sqlx::query_scalar("SELECT commands FROM site").fetch_one(&self.pool)).await
    }

    pub(super) async fn read<T>(&self, query: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
        within(READING_TIME, query).await
    }

    /// For reads that play does not depend on, and that may be slow.
    pub(super) async fn read_history<T>(
        &self,
        query: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T> {
        let in_turn = async {
            let _turn = self.history_turns.acquire().await;
            query.await
        };
        self.read(in_turn).await
    }
}
