//! The only part of the harness that knows which kind of database is under test.

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use url::Url;

/// Names a PostgreSQL server on which the tests may make databases.
const POSTGRES: &str = "TEST_POSTGRES";

/// An empty database, which is deleted when dropped.
pub enum Database {
    Sqlite(TempDir),
    Postgres { server: Url, name: String },
}

impl Database {
    /// Of the kind under test.
    pub async fn new() -> Database {
        if std::env::var_os(POSTGRES).is_some() {
            Database::postgres().await
        } else {
            Database::sqlite()
        }
    }

    pub fn sqlite() -> Database {
        Database::Sqlite(TempDir::new().unwrap())
    }

    pub async fn postgres() -> Database {
        let server = std::env::var(POSTGRES).expect("run this by `cargo xtask check postgres`");
        let name = format!("test_{}", fastrand::u64(..));
        execute(&server, &format!("CREATE DATABASE {name}")).await;
        Database::Postgres { server: server.parse().unwrap(), name }
    }

    /// The value for `--database`.
    pub fn argument(&self) -> String {
        match self {
            Database::Sqlite(folder) => folder.path().join("noughts.db").display().to_string(),
            Database::Postgres { server, name } => {
                let mut url = server.clone();
                url.set_path(name);
                url.into()
            }
        }
    }

    pub async fn execute(&self, sql: &str) {
        execute(&self.url(), sql).await;
    }

    pub async fn count(&self, table: &str) -> i64 {
        let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {table}")));
        count.fetch_one(&mut connect(&self.url()).await).await.unwrap()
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

    fn url(&self) -> String {
        match self {
            Database::Sqlite(_) => format!("sqlite:{}?mode=rwc", self.argument()),
            Database::Postgres { .. } => self.argument(),
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let Database::Postgres { server, name } = self else { return };
        let (server, sql) = (server.to_string(), format!("DROP DATABASE {name} WITH (FORCE)"));
        // A drop cannot await, and this thread's runtime is in use.
        let _ = std::thread::spawn(move || execute_now(&server, &sql)).join();
    }
}

#[tokio::main(flavor = "current_thread")]
async fn execute_now(url: &str, sql: &str) {
    execute(url, sql).await;
}

async fn execute(url: &str, sql: &str) {
    let mut db = connect(url).await;
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
    db.close().await.unwrap();
}

async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}
