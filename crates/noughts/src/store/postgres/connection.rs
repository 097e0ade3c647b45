//! How a connection is set up.

use std::time::Duration;

use anyhow::{Context, ensure};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection, Row};
use tokio::time::timeout;
use url::Url;

use crate::store::error::{NO_DATABASE, PATIENCE};
use crate::store::postgres::remedies;
use crate::store::schema::Schema;

pub const BEGIN: &str = "BEGIN ISOLATION LEVEL READ COMMITTED";
/// A batch never waits long for another node's row. The write that needs it tries again by itself.
pub const WRITER_SETTINGS: &str = "SET lock_timeout = '5ms'";

/// A node that hangs loses its rows. And every query goes by an index, whereas a plan made while a
/// table was small would go on scanning it as it grew.
const SETTINGS: &str = "
    SET synchronous_commit = on;
    SET idle_in_transaction_session_timeout = '5s';
    SET statement_timeout = '5s';
    SET enable_seqscan = off;
    SET enable_hashjoin = off;
    SET enable_mergejoin = off;
    SET jit = off";
const LIST_TABLES: &str = "
    SELECT tablename::text FROM pg_tables
    WHERE schemaname = current_schema() AND has_table_privilege(
        format('%I.%I', schemaname, tablename), 'INSERT')";
const READERS: u32 = 5;
const CONNECTING: Duration = Duration::from_secs(5);
/// A connection that has rested for longer is tested before use, in case the server restarted.
pub const TRUSTED_REST: Duration = Duration::from_millis(100);

/// Checks the server, and brings the schema up to date.
pub async fn prepare(url: &Url, may_create: bool) -> anyhow::Result<()> {
    let connected = timeout(PATIENCE, connect_to_own_session(url)).await.ok();
    let mut db = connected.context(
        "The server did not answer. If it is a pooler, give it eight connections for each node.",
    )??;
    let is_read_only = show(&mut db, "SHOW transaction_read_only").await?;
    ensure!(is_read_only == "off", "It is read-only. Name the primary, not a standby.");
    let schema = Schema::of(&mut db, LIST_TABLES).await?;
    ensure!(may_create || schema != Schema::Empty, NO_DATABASE);
    schema.update(&mut db).await?;
    Ok(db.close().await?)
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
