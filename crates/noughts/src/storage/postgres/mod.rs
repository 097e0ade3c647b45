//! What is particular to PostgreSQL: how a connection is set up, and how nodes take turns.

mod address;
mod keys;
mod remedies;
mod tls;

use std::time::Duration;

use anyhow::{Context, ensure};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection, Row};
use tokio::time::timeout;
use url::Url;

use super::PATIENCE;
use super::schema::Schema;
pub use address::resolve;

/// One writer at a time among all the nodes, as in SQLite, so that no two writes can race or
/// deadlock. Little is lost by it: PostgreSQL makes commits that notify take turns anyway.
/// The number spells "noughts".
pub const BEGIN: &str = "
    BEGIN ISOLATION LEVEL READ COMMITTED;
    SELECT pg_advisory_xact_lock(31084797474927731)";
pub const DISK_FULL: &str = "53100";

/// A node that hangs in its turn loses it. And every query goes by an index, whereas a plan made
/// while a table was small would go on scanning it as it grew.
const SETTINGS: &str = "
    SET synchronous_commit = on;
    SET idle_in_transaction_session_timeout = '10s';
    SET enable_seqscan = off;
    SET enable_hashjoin = off;
    SET enable_mergejoin = off;
    SET jit = off";
const LIST_TABLES: &str = "
    SELECT tablename::text FROM pg_tables
    WHERE schemaname = current_schema() AND has_table_privilege(
        format('%I.%I', schemaname, tablename), 'INSERT')";
const READERS: u32 = 6;
const CONNECTING: Duration = Duration::from_secs(5);
/// A connection that has rested for longer is tested before use, in case the server restarted.
pub const TRUSTED_REST: Duration = Duration::from_millis(100);

pub async fn inspect(url: &Url) -> anyhow::Result<Schema> {
    let connected = timeout(PATIENCE, connect_to_own_session(url)).await.ok();
    let mut db = connected.context(
        "The server did not answer. If it is a pooler, give it eight connections for each node.",
    )??;
    let is_read_only = show(&mut db, "SHOW transaction_read_only").await?;
    ensure!(is_read_only == "off", "It is read-only. Name the primary, not a standby.");
    // In turn, so that the last commit of a node that has just died is seen.
    let schema = Schema::of(&mut *db.begin_with(BEGIN).await?, LIST_TABLES).await?;
    db.close().await?;
    Ok(schema)
}

/// Connects without the pool, which would hide the cause of a failure behind its retries.
///
/// A pooler that shares sessions would lose news and settings in silence. It shows itself by
/// moving a client to another process, or by giving two clients the same one.
async fn connect_to_own_session(url: &Url) -> anyhow::Result<AnyConnection> {
    const PROCESS: &str = "SELECT pg_backend_pid()::text";
    let options = options(url)?;
    let connect = async || AnyConnection::connect_with(&options).await.map_err(remedies::explain);
    let (mut db, mut other) = (connect().await?, connect().await?);
    let process = show(&mut db, PROCESS).await?;
    ensure!(
        show(&mut db, PROCESS).await? == process && show(&mut other, PROCESS).await? != process,
        "A pooler is sharing sessions between clients, and noughts needs its own to LISTEN. \
         Set `pool_mode = session`, or connect to PostgreSQL directly."
    );
    other.close().await?;
    Ok(db)
}

/// It prepares no statement, which would stay behind in a shared session.
async fn show(db: &mut AnyConnection, query: &'static str) -> anyhow::Result<String> {
    let rows = sqlx::raw_sql(query).fetch_all(db).await.map_err(remedies::explain)?;
    Ok(rows.first().context("The server gave no answer.")?.try_get(0)?)
}

pub fn pool(url: &Url) -> anyhow::Result<AnyPool> {
    Ok(AnyPoolOptions::new()
        .max_connections(READERS)
        .acquire_timeout(CONNECTING)
        .test_before_acquire(false)
        .before_acquire(|db, history| {
            Box::pin(async move {
                if history.idle_for > TRUSTED_REST {
                    db.ping().await?;
                }
                Ok(true)
            })
        })
        .after_connect(|db, _| {
            Box::pin(async { sqlx::raw_sql(SETTINGS).execute(db).await.map(drop) })
        })
        .connect_lazy_with(options(url)?))
}

fn options(url: &Url) -> sqlx::Result<AnyConnectOptions> {
    Ok(AnyConnectOptions::from_url(url)?.disable_statement_logging())
}
