//! Starting the server, and the addresses that it gives out.

use serde_json::json;

use crate::harness::{Database, Server, Table, noughts};

#[tokio::test]
async fn it_reports_its_health() {
    let server = Server::start().await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let health =
        async || client.get(format!("{}/healthz", server.url)).send().await.unwrap().status();
    assert_eq!(health().await, 200);
    server.database.execute("ALTER TABLE players RENAME TO mislaid").await;
    assert_eq!(health().await, 503);
}

#[tokio::test]
async fn a_taken_port_is_explained() {
    let (server, database) = (Server::start().await, Database::new().await);
    let port = server.url.rsplit(':').next().unwrap();
    let second =
        noughts().env("NOUGHTS_PORT", port).env("NOUGHTS_DATABASE", database.argument()).output();
    let second = second.await.unwrap();
    let message = String::from_utf8(second.stderr).unwrap();
    assert!(!second.status.success() && second.stdout.is_empty());
    assert!(message.contains(&format!("Port {port} is already in use")), "{message}");
    assert!(message.contains("--port"), "{message}");
}

#[tokio::test]
async fn an_invitation_holds_the_address_that_a_friend_can_use() {
    for (options, base) in [
        (&[][..], "http://games.example:81"),
        (&["--trusted-proxy", "127.0.0.1"], "https://games.example:81"),
        (&["--public-url", "https://example.org/noughts/"], "https://example.org/noughts"),
    ] {
        let server = Server::with(options).await;
        let host = server
            .guest()
            .await
            .with("host", "games.example:81")
            .with("x-forwarded-proto", "https");
        let table = Table::new(&host, json!({})).await;
        let url = format!("{base}/?t={}", table.id);
        assert_eq!(table.seen_by(&host).await["url"], url);
        assert_eq!(table.watch(&host).await.next().await["url"], url);

        let code = qrcode::QrCode::new(url).unwrap().render::<qrcode::render::svg::Color>().build();
        assert_eq!(host.get(&table.path("/qr.svg")).await.expect(200), code);
    }
}

#[tokio::test]
async fn with_lan_it_shows_the_address_that_invitations_hold() {
    let mut server = Server::with(&["--lan"]).await;
    let directions = server.stdout.next_line().await.unwrap().unwrap();
    let table = server.guest().await.post("/tables", json!({})).await.expect(201);
    let (base, _) = table["url"].as_str().unwrap().split_once("/?").unwrap();
    if base == server.url {
        // This machine is on no network.
        assert!(directions.contains("No other device"), "{directions}");
    } else {
        assert!(directions.contains(&format!("open {base} ")), "{directions}");
        assert!(server.stdout.next_line().await.unwrap().unwrap().contains('█'));
    }
}
