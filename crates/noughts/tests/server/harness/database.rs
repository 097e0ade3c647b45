//! The only part of the harness that knows which kind of database is under test.

use std::path::Path;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use url::Url;

use super::noughts;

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

    pub fn folder(&self) -> &Path {
        let Database::Sqlite(folder) = self else { panic!("PostgreSQL has no folder") };
        folder.path()
    }

    /// The names in its folder, in order.
    pub fn files(&self) -> Vec<String> {
        let entries = self.folder().read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub async fn back_up(&self) -> Database {
        let copy = Database::sqlite();
        let arguments = ["backup", "--database", &self.argument(), &copy.argument()];
        let run = noughts().args(arguments).output().await.unwrap();
        assert!(run.status.success(), "{run:?}");
        copy
    }

    /// Another program, in the middle of a read.
    pub async fn reader(&self) -> AnyConnection {
        self.in_transaction("SELECT count(*) FROM players").await
    }

    /// Another program, which keeps the locks of `sql` until it is dropped.
    pub async fn in_transaction(&self, sql: &str) -> AnyConnection {
        let mut db = connect(&self.url()).await;
        sqlx::raw_sql(AssertSqlSafe(format!("BEGIN; {sql}"))).execute(&mut db).await.unwrap();
        db
    }

    pub async fn execute(&self, sql: &str) {
        execute(&self.url(), sql).await;
    }

    /// From another database of the same PostgreSQL. `{name}` stands for this one.
    pub async fn administer(&self, sql: &str) {
        let Database::Postgres { server, name } = self else { panic!("it is not PostgreSQL") };
        execute(server.as_str(), &sql.replace("{name}", name)).await;
    }

    pub async fn count(&self, table: &str) -> i64 {
        let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {table}")));
        let mut db = connect(&self.url()).await;
        let count = count.fetch_one(&mut db).await.unwrap();
        db.close().await.unwrap();
        count
    }

    /// Makes everything look as if it happened so many days earlier.
    pub async fn pass_days(&self, days: i64) {
        let micros = days * 24 * 60 * 60 * 1_000_000;
        let mut times =
            vec![("players", "created_at"), ("sessions", "used_at"), ("tables", "active_at")];
        let version = self.count("_sqlx_migrations").await;
        if version >= 6 {
            times.push(("tables", "deadline"));
        }
        if version >= 7 {
            // A server reads a room again only if its revision has changed.
            let earlier = format!("expires_at = expires_at - {micros}, due = due - {micros}");
            self.execute(&format!("UPDATE rooms SET revision = revision + 1, {earlier}")).await;
        }
        for (table, time) in times {
            self.execute(&format!("UPDATE {table} SET {time} = {time} - {micros}")).await;
        }
    }

    /// Moves the clock of play on. Touching `wall` keeps a beat that is under way from undoing that.
    pub async fn pass_play(&self, seconds: i64) {
        let micros = seconds * 1_000_000;
        self.execute(&format!("UPDATE pulse SET play = play + {micros}, wall = wall + 1")).await;
    }

    fn url(&self) -> String {
        match self {
            Database::Sqlite(_) => {
                let path = self.argument();
                format!("sqlite:{}?mode=rwc", utf8_percent_encode(&path, NON_ALPHANUMERIC))
            }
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
