//! `noughts bot` with the starters, and over https.

use serde_json::json;

use crate::harness::{Bot, Nginx, Server, Table, noughts};

#[tokio::test]
#[ignore = "needs python3 and node"]
async fn the_starters_are_short_and_play() {
    let server = Server::start().await;
    let host = server.guest().await;
    for (program, file) in [("python3", "starter.py"), ("node", "starter.mjs")] {
        let file = format!("../../examples/bots/{file}");
        assert!(std::fs::read_to_string(&file).unwrap().lines().count() < 20);
        for board in ["classic", "ultimate"] {
            let table = Table::new(&host, json!({"board": board})).await;
            let bot = Bot::start(&table.link(&host).await, &["--", program, &file]);
            let ending = table.play_out(&host).await["ending"].take();
            table.say(&host, "leave").await.expect(200);
            bot.farewell().await;
            assert!(ending == "line" || ending == "full", "{ending}");
        }
    }
}

#[tokio::test]
#[ignore = "needs nginx and openssl"]
async fn it_plays_over_https_if_it_can_trust_the_certificate() {
    let server = Server::start().await;
    let (nginx, host) = (Nginx::with_tls_before(&server).await, server.guest().await);
    let table = Table::new(&host, json!({})).await;
    let link = format!("{}/?t={}", nginx.url, table.id);
    Bot::start(&link, &[]).complains("certificate").await;
    let bot = Bot::run(noughts().args(["bot", &link]).env("SSL_CERT_FILE", nginx.certificate()));
    assert_eq!(table.play_out(&host).await["ending"], "line");
    table.say(&host, "leave").await.expect(200);
    bot.farewell().await;
}
