//! What needs PostgreSQL. `cargo xtask check postgres` starts one, and runs these.

mod client;
mod clocks;
mod connecting;
mod failures;
mod locks;
mod nodes;
mod pgbouncer;
mod rooms;
mod syncing;
mod urls;

use std::path::PathBuf;
use std::sync::Arc;

use crate::harness::{Database, Server};

/// They start at the same moment, on an empty database.
pub async fn two_nodes() -> (Server, Server) {
    let database = Arc::new(Database::postgres().await);
    let node = || Server::on(database.clone(), &["--ga-api", "--no-rate-limits"]);
    tokio::join!(node(), node())
}

/// Ends the connections on which nodes hear each other, and waits until they have gone.
pub async fn cut_links(database: &Database) {
    let cut = "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid()
        AND (query LIKE '%pg_notify%' OR query LIKE 'LISTEN%')";
    database.execute(cut).await;
}

fn in_server_folder(name: &str) -> PathBuf {
    PathBuf::from(std::env::var("TEST_POSTGRES_FOLDER").unwrap()).join(name)
}
