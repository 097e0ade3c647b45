//! The only part of the harness that knows which kind of database is under test.

use std::path::PathBuf;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

/// An empty database, which is deleted when dropped.
pub struct Database(TempDir);

impl Database {
    pub async fn new() -> Database {
        Database(TempDir::new().unwrap())
    }

    /// The value for `--database`.
    pub fn argument(&self) -> String {
        self.file().display().to_string()
    }

    pub async fn execute(&self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.connect().await).await.unwrap();
    }

    pub async fn count(&self, table: &str) -> i64 {
        let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {table}")));
        count.fetch_one(&mut self.connect().await).await.unwrap()
    }

    /// Makes everything look as if it happened so many days earlier.
    pub async fn pass_days(&self, days: i64) {
        let micros = days * 24 * 60 * 60 * 1_000_000;
        for (table, time) in
            [("players", "created_at"), ("sessions", "used_at"), ("tables", "active_at")]
        {
            self.execute(&format!("UPDATE {table} SET {time} = {time} - {micros}")).await;
        }
    }

    async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&format!("sqlite:{}", self.argument())).await.unwrap()
    }

    fn file(&self) -> PathBuf {
        self.0.path().join("noughts.db")
    }
}
