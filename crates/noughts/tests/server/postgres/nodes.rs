//! Two nodes behave as one.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use sqlx::postgres::PgListener;

use super::{cut_links, two_nodes};
use crate::harness::{Answer, Database, PASSWORD, Server, Table, assert_has, eventually};

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn moves_and_presence_reach_every_node_and_presence_lapses_with_its_node() {
    let (one, two) = two_nodes().await;
    let (table, x, o) = Table::of_guests(&one).await;
    let o = o.at(&two);
    let mut xs = table.watch(&x).await;
    eventually(async || table.seen_by(&o).await["connected"]["x"] == true).await;
    let mut os = table.watch(&o).await;
    xs.until("connected", json!({"x": true, "o": true})).await;

    xs.send(json!({"type": "move", "square": "b2", "version": 1})).await;
    os.until("version", 2).await;
    os.send(json!({"type": "move", "square": "a1", "version": 2})).await;
    assert_eq!(xs.until("version", 3).await["moves"], json!(["b2", "a1"]));
    drop(os);
    xs.until("connected", json!({"x": true, "o": false})).await;

    let mut os = table.watch(&o).await;
    let late = Server::on(one.database.clone(), &[]).await;
    table.watch(&late.visitor()).await.until("connected", json!({"x": true, "o": true})).await;
    drop(one);
    os.until("connected", json!({"x": false, "o": true})).await;
}

/// Their links stay up but carry nothing, since `pg_notify` is shadowed.
async fn two_nodes_without_news() -> (Server, Server) {
    let database = Arc::new(Database::postgres().await);
    let silence = "
        CREATE FUNCTION public.pg_notify(text, text) RETURNS void LANGUAGE sql AS '';
        DO $$ BEGIN
        EXECUTE format('ALTER DATABASE %I SET search_path = public, pg_catalog', current_database());
        END $$";
    database.execute(silence).await;
    tokio::join!(Server::on(database.clone(), &[]), Server::on(database.clone(), &[]))
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_has_missed_news_neither_shows_nor_judges_by_its_old_copy() {
    let (one, two) = two_nodes_without_news().await;
    let (table, x, o) = Table::of_guests(&one).await;
    let o = o.at(&two);
    let mut os = table.watch(&o).await;
    os.until("version", 1).await;

    table.mark(&x, "a1").await.expect(200);
    os.send(json!({"type": "move", "square": "b2", "version": 2})).await;
    let mut message = os.next().await;
    while message["version"] != 3 {
        assert_eq!(message["type"], "table", "{message}");
        message = os.next().await;
    }
    table.mark(&x, "a2").await.expect(200);
    assert_eq!(table.seen_by(&o).await["version"], 4);
    assert!(!two.log().contains("Linked"), "it caught up by reconnecting");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_links_again_tells_its_sockets_what_they_missed() {
    let (one, two) = two_nodes_without_news().await;
    let (table, x, o) = Table::of_guests(&one).await;
    let mut os = table.watch(&o.at(&two)).await;
    os.until("version", 1).await;
    table.mark(&x, "a1").await.expect(200);
    cut_links(&one.database).await;
    assert_eq!(os.until("version", 2).await["moves"], json!(["a1"]));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_sign_out_and_a_guest_signing_up_reach_every_node() {
    let (one, two) = two_nodes().await;
    let (table, x, o) = Table::of_guests(&one).await;
    let (guests, mut os) = (table.watch(&x.at(&two)).await, table.watch(&o.at(&two)).await);
    let robin = x.with_token_from(x.sign_up("robin", PASSWORD).await);
    guests.dismissed("sign-in has ended").await;
    os.until("connected", json!({"x": false, "o": true})).await;

    let robins = table.watch(&robin).await;
    os.until("connected", json!({"x": true, "o": true})).await;
    robin.at(&two).delete("/sessions/current").await.expect(204);
    robins.dismissed("sign-in has ended").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn races_between_nodes_have_one_winner() {
    let (one, two) = two_nodes().await;
    let nodes = [&one, &two, &one, &two];
    let winners = |answers: Vec<Answer>, status| {
        assert!(answers.iter().all(|answer| answer.status < 500), "{answers:?}");
        answers.iter().filter(|answer| answer.status == status).count()
    };
    let sign_ups = nodes.map(async |node| node.visitor().sign_up("robin", PASSWORD).await);
    assert_eq!(winners(join_all(sign_ups).await, 201), 1);

    let race = async || {
        let (table, x, _) = Table::of_guests(&one).await;
        let b2 = json!({"type": "move", "square": "b2", "version": 1});
        let twins = nodes.map(|node| x.at(node));
        let moves = twins.iter().map(|x| table.act(x, b2.clone()));
        assert_eq!(winners(join_all(moves).await, 200), 1);
        let saves = twins.iter().map(|x| x.save("a1", json!({"key": "same"})));
        assert_eq!(winners(join_all(saves).await, 201), 1);
        assert_has(&x.history().await, json!({"total": 2}));
    };
    join_all((0..16).map(|_| race())).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn each_site_s_news_goes_by_a_channel_that_cannot_be_guessed() {
    let mut channels = Vec::new();
    for _ in 0..2 {
        let server = Server::on(Database::postgres().await.into(), &[]).await;
        let mut listener = PgListener::connect(&server.database.argument()).await.unwrap();
        let channel = sqlx::query_scalar("SELECT channel FROM site").fetch_one(&mut listener);
        let channel: String = channel.await.unwrap();
        listener.listen_all(["noughts", &channel]).await.unwrap();
        Table::of_guests(&server).await;
        channels.push(listener.recv().await.unwrap().channel().to_owned());
    }
    assert_ne!(channels[0], channels[1]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_event_that_a_node_does_not_know_costs_it_neither_its_link_nor_a_move() {
    let (one, two) = two_nodes().await;
    let (table, x, o) = Table::of_guests(&one).await;
    let mut os = table.watch(&o.at(&two)).await;
    for payload in [r#"0 7 [{"Room":1}]"#, "0 nonsense", ""] {
        one.database.execute(&format!("SELECT pg_notify(channel, '{payload}') FROM site")).await;
    }
    table.mark(&x, "a1").await.expect(200);
    os.until("version", 2).await;
    assert!(!two.log().contains("Lost the link"), "{}", two.log());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_cannot_link_again_still_announces_its_moves() {
    let one = Server::on(Database::postgres().await.into(), &[]).await;
    let two = Server::on(one.database.clone(), &[]).await;
    let (table, x, o) = Table::of_guests(&one).await;
    let mut os = table.watch(&o.at(&two)).await;
    os.until("version", 1).await;
    one.database.administer("ALTER DATABASE {name} ALLOW_CONNECTIONS false").await;
    let cut_first_link = "SELECT pg_terminate_backend(pid, 10000) FROM (
        SELECT pid FROM pg_stat_activity WHERE datname = '{name}' AND query LIKE '%pg_notify%'
        ORDER BY backend_start LIMIT 1) AS first";
    one.database.administer(cut_first_link).await;
    // Long enough for a silent node to be given up for dead, which makes the other read again once.
    tokio::time::sleep(Duration::from_secs(5)).await;

    let a1 = json!({"type": "move", "square": "a1", "version": 1, "id": "a1"});
    eventually(async || table.act(&x, a1.clone()).await.status == 200).await;
    os.until("version", 2).await;
    assert!(one.log().contains("Lost the link") && !one.log().contains("Linked"));
}
