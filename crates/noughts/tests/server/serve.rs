//! Starting the server, and the addresses that it gives out.

use std::process::Stdio;

use serde_json::json;
use tokio::io::AsyncReadExt;

use crate::harness::{Database, Server, Table, http, noughts};

#[tokio::test]
async fn it_reports_its_health() {
    let server = Server::start().await;
    let client = http().build().unwrap();
    let health =
        async || client.get(format!("{}/healthz", server.url)).send().await.unwrap().status();
    assert_eq!(health().await, 200);
    server.database.execute("ALTER TABLE _sqlx_migrations RENAME TO mislaid").await;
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

#[tokio::test]
async fn an_empty_variable_is_unset() {
    let help = noughts().args(["serve", "--help"]).output().await.unwrap().stdout;
    let help = String::from_utf8(help).unwrap();
    let names = help.split(|it: char| !it.is_ascii_uppercase() && it != '_');
    let empty: Vec<_> = names.filter(|it| it.starts_with("NOUGHTS_")).map(|it| (it, "")).collect();
    assert!(empty.contains(&("NOUGHTS_LAN", "")), "{help}");
    for words in [&[][..], &["serve"]] {
        let (database, mut command) = (Database::new().await, noughts());
        command.envs(empty.clone()).args(words).stdout(Stdio::piped()).stderr(Stdio::null());
        let command = command.args(["--port", "0", "--database", &database.argument()]);
        let mut server = command.spawn().unwrap();
        assert_eq!(server.stdout.as_mut().unwrap().read_u8().await.unwrap(), b'L');
    }
}

#[tokio::test]
async fn a_bad_variable_is_named_and_stops_only_the_command_that_uses_it() {
    let run = async |arguments: &[&str]| {
        noughts().env("NOUGHTS_PORT", "tcp://web:80").args(arguments).output().await.unwrap()
    };
    assert!(run(&["analyse", "b2"]).await.status.success());
    for arguments in [&[][..], &["serve"]] {
        let message = String::from_utf8(run(arguments).await.stderr).unwrap();
        assert!(message.contains("NOUGHTS_PORT"), "{message}");
    }
}
