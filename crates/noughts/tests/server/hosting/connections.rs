//! Too many connections, and connections that do nothing.

use std::time::Duration;

use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::timeout;

use super::{Service, at_root, connect, rest_of};
use crate::harness::{Database, PATIENCE, Server, Socket, Table, eventually};

async fn health(url: &str) -> Option<u16> {
    Some(at_root(url).try_send(Method::GET, "/healthz", String::new()).await.ok()?.status)
}

#[tokio::test]
async fn at_the_descriptor_limit_newcomers_are_refused_and_players_play_on() {
    let database = Database::new().await;
    let service = Service::start(&database, "ulimit -n 100").await;
    let (x, o) = (service.guest().await, service.guest().await);
    let table = Table::between(&x, &o).await;
    let mut socket = table.watch(&x).await;
    let version = socket.next().await["version"].take();

    let mut crowd = Vec::new();
    for _ in 0..150 {
        crowd.push(connect(&service.url, "").await);
    }
    eventually(async || health(&service.url).await == Some(503)).await;
    socket.send(json!({"type": "move", "square": "b2", "version": version})).await;
    socket.until("moves", json!(["b2"])).await;

    drop(crowd);
    eventually(async || health(&service.url).await == Some(200)).await;
    service.signal("TERM").await;
    let log = service.exit().await;
    assert!(log.contains("refusing new connections") && !log.contains("Cannot"), "{log}");
}

#[tokio::test]
async fn sockets_count_towards_the_connection_limit() {
    let mut server = Server::with(&["--max-connections", "5", "--ga-api"]).await;
    let table = Table::new(&server.guest().await, json!({})).await;
    server.restart().await;
    let mut sockets = Vec::new();
    for _ in 0..5 {
        sockets.push(table.watch(&server.visitor()).await);
    }
    server.visitor().get("/me").await.refused(503, "The server is full");
    let page = at_root(&server.url).with("access-control-request-headers", "authorization");
    let preflight = page.send(Method::OPTIONS, "/ga/games", "").await;
    assert_eq!(preflight.headers["access-control-allow-headers"], "authorization");
    let refusal = page.get("/ga/games").await;
    assert_eq!(refusal.expect(503)["message"], "The server is full.");
    assert_eq!(refusal.headers["access-control-allow-origin"], "*");
    sockets.pop();
    eventually(async || Socket::open(&server.visitor(), &table).await.is_ok()).await;
}

#[tokio::test]
async fn a_low_soft_limit_on_descriptors_is_raised() {
    let database = Database::new().await;
    let service = Service::start(&database, "ulimit -Sn 50").await;
    let mut crowd = Vec::new();
    for _ in 0..60 {
        crowd.push(connect(&service.url, "").await);
    }
    assert_eq!(health(&service.url).await, Some(200));
}

#[tokio::test]
#[ignore = "slow: it waits out the server's 20 seconds"]
async fn idle_and_slow_clients_are_cut_off() {
    let server = Server::start().await;
    let ends_after = async |text| rest_of(connect(&server.url, text).await).await;
    let never_reads = async {
        let mut stream = connect(&server.url, "").await;
        let requests = "GET / HTTP/1.1\r\n\r\n".repeat(100);
        while stream.write_all(requests.as_bytes()).await.is_ok() {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    let (silent, mid_header, idle, mid_body, never_reads) = tokio::join!(
        ends_after(""),
        ends_after("GET / HTTP/1.1\r\nhost"),
        ends_after("GET /healthz HTTP/1.1\r\n\r\n"),
        ends_after("POST /api/v1/accounts HTTP/1.1\r\ncontent-length: 50\r\n\r\n{"),
        timeout(PATIENCE, never_reads),
    );
    assert_eq!((silent.as_str(), mid_header.as_str(), never_reads), ("", "", Ok(())));
    assert!(idle.starts_with("HTTP/1.1 200"), "{idle}");
    assert!(mid_body.starts_with("HTTP/1.1 408"), "{mid_body}");
}

#[tokio::test]
async fn the_limit_on_headers_is_exact() {
    let server = Server::start().await;
    for (bytes, expected) in [(65_536, "200"), (65_537, "431"), (100_000, "431")] {
        let start = "GET /healthz HTTP/1.1\r\npadding: ";
        let request = format!("{start}{}\r\n\r\n", "a".repeat(bytes - start.len() - 4));
        let mut status = [0; 12];
        connect(&server.url, &request).await.read_exact(&mut status).await.unwrap();
        assert_eq!(String::from_utf8_lossy(&status), format!("HTTP/1.1 {expected}"), "{bytes}");
    }
}
