//! Logs and metrics.

use serde_json::{Value, json};

use super::{at_root, connect, ga_watch, ga_watch_path, rest_of};
use crate::harness::{PASSWORD, Server, Table};

/// The server, and the address of its metrics.
async fn start(options: &[&str]) -> (Server, String) {
    let mut server = Server::with(&[&["--metrics", "0"], options].concat()).await;
    loop {
        let line = server.stdout.next_line().await.unwrap().unwrap();
        if let Some(url) = line.strip_prefix("Metrics are at ") {
            return (server, url.to_owned());
        }
    }
}

async fn scrape(url: &str) -> String {
    at_root(url).get("").await.expect(200).as_str().unwrap().to_owned()
}

#[tokio::test]
async fn metrics_are_for_the_host_alone_and_count_by_route() {
    let (server, url) = start(&["--lan", "--public-url", "https://example.org/noughts"]).await;
    assert!(url.starts_with("http://127.0.0.1:"), "{url}");
    at_root(&server.url).get("/metrics").await.expect(404);
    let (table, x, o) = Table::of_guests(&server).await;
    table.play(&x, &o, "a1 b2").await;
    let mut socket = table.watch(&x).await;
    socket.send(json!({"type": "resign"})).await;
    socket.until("status", "won").await;

    let metrics = scrape(&url).await;
    for line in [
        r#"_count{method="POST",route="/api/v1/tables/{id}/actions",status="200"} 3"#,
        r#"_count{method="GET",route="other",status="404"} 1"#,
        "noughts_socket_action_duration_seconds_count 1",
        "noughts_connections_refused_total 0",
    ] {
        assert!(metrics.contains(line), "no {line} in {metrics}");
    }
}

#[tokio::test]
async fn the_fullest_log_is_all_json_and_holds_no_secret() {
    let (server, url) = start(&["--ga-api", "--log", "debug", "--log-format", "json"]).await;
    let (ann, guest) = (server.account("ann@example.org").await, server.guest().await);
    let table = Table::between(&ann, &guest).await;
    table.watch(&ann).await.next().await;
    table.play(&ann, &guest, "a1 b2").await;
    at_root(&server.url).get(&format!("/?t={}", table.id)).await.expect(200);
    at_root(&server.url).get(&format!("/{}", table.id)).await.expect(404);
    server.visitor().sign_in("ann@example.org", "a mistyped secret").await.expect(401);
    let watch_path = ga_watch_path(&server.url, PASSWORD).await;
    ga_watch(&server.url, &watch_path).await;
    for request in ["ID / HTTP/1.1\r\nconnection: close\r\n\r\n", "GET /?t=ID nonsense\r\n\r\n"] {
        rest_of(connect(&server.url, &request.replace("ID", &table.id)).await).await;
    }
    server.database.execute("ALTER TABLE tables RENAME TO mislaid").await;
    ann.post(&table.path("/actions"), json!({"type": "resign"})).await.expect(503);

    let log = server.log();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|it| it["route"] == "/api/v1/sessions" && it["status"] == 401));
    assert!(lines.iter().any(|line| line["level"] == "ERROR"), "{log}");

    let reports = log + &scrape(&url).await;
    let bearer = [&ann, &guest].map(|it| &it.headers["authorization"].to_str().unwrap()[7..]);
    let ga_token = watch_path.split_once("token=").unwrap().1;
    for secret in [PASSWORD, "mistyped", "ann@", &table.id, ga_token, bearer[0], bearer[1]] {
        assert!(!reports.contains(secret), "{secret} is in {reports}");
    }
}
