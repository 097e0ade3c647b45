//! Files that are taken from under a running server. Windows lets nobody take them.

#![cfg(unix)]

use std::fs;

use serde_json::json;

use crate::harness::{Database, Server, complaint, eventually};

async fn serving_three() -> Server {
    let server = Server::on(Database::sqlite().into(), &[]).await;
    server.guests(3).await;
    server
}

/// The very next write is refused, and so is the health check.
async fn assert_notices(server: &Server, cause: &str) {
    let mut visitor = server.visitor();
    visitor.post("/guests", json!({})).await.refused(503, "database");
    visitor.api = server.url.clone();
    visitor.get("/healthz").await.expect(503);
    eventually(async || server.log().contains("until the server is restarted")).await;
    assert!(server.log().contains(cause), "{}", server.log());
}

async fn until_the_log_is_empty(server: &Server) {
    let log = server.database.argument() + "-wal";
    eventually(async || fs::metadata(&log).unwrap().len() == 0).await;
}

#[tokio::test]
async fn nothing_is_acknowledged_once_a_file_is_removed() {
    for suffix in ["", "-wal", "-shm"] {
        let server = serving_three().await;
        fs::remove_file(server.database.argument() + suffix).unwrap();
        assert_notices(&server, &format!("noughts.db{suffix} was removed or renamed")).await;
    }
}

#[tokio::test]
async fn a_file_that_is_renamed_gets_all_that_was_acknowledged() {
    let (server, elsewhere) = (serving_three().await, Database::sqlite());
    fs::rename(server.database.argument(), elsewhere.argument()).unwrap();
    assert_notices(&server, "removed or renamed").await;
    until_the_log_is_empty(&server).await;
    server.kill().await;
    assert_eq!(elsewhere.count("players").await, 3);
}

#[tokio::test]
async fn a_backup_moved_onto_the_file_is_what_a_restart_finds() {
    let mut server = serving_three().await;
    let backup = server.database.back_up().await;
    server.guests(5).await;
    fs::rename(backup.argument(), server.database.argument()).unwrap();
    assert_notices(&server, "was replaced").await;
    until_the_log_is_empty(&server).await;
    server.restart().await;
    assert_eq!(server.database.count("players").await, 3);
}

#[tokio::test]
async fn an_earlier_plain_copy_written_over_the_file_is_noticed() {
    let server = Server::on(Database::sqlite().into(), &["--no-rate-limits"]).await;
    let copy = fs::read(server.database.argument()).unwrap();
    server.guests(3).await;
    server.database.execute("PRAGMA wal_checkpoint").await;
    server.guests(3).await;
    fs::write(server.database.argument(), copy).unwrap();
    assert_notices(&server, "replaced by a copy over it").await;
}

#[tokio::test]
async fn a_second_server_is_refused_even_if_the_lock_file_is_removed() {
    let server = serving_three().await;
    let (file, backup) = (server.database.argument(), server.database.back_up().await);
    fs::remove_file(format!("{file}-lock")).unwrap();
    for command in [&["--port", "0"][..], &["--port", "0"], &["restore", &backup.argument()]] {
        let message = complaint(&[command, &["--database", &file]].concat()).await;
        assert!(message.contains("Another noughts is serving it"), "{message}");
    }
    server.guest().await;
    assert_eq!(server.database.count("players").await, 4);
}
