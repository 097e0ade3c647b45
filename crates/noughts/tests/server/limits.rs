use futures_util::future::join_all;
use serde_json::json;
use tokio::task::JoinHandle;

use crate::harness::{Server, Socket, Table, Visitor, eventually};

#[tokio::test]
async fn a_message_that_is_too_large_ends_its_socket() {
    let server = Server::start().await;
    let (table, x, _) = Table::of_guests(&server).await;
    let mut socket = table.watch(&x).await;
    socket.send(format!(r#"{{"type":"ping"{}}}"#, " ".repeat(4000))).await;
    socket.until("type", "pong").await;
    socket.send(" ".repeat(4097)).await;
    socket.dismissed("4096 bytes").await;
}

#[tokio::test]
async fn a_flood_of_messages_ends_its_socket() {
    let server = Server::start().await;
    let (table, x, _) = Table::of_guests(&server).await;
    let mut socket = table.watch(&x).await;
    socket.next().await;
    for sent in 0..20_000 {
        socket.send(json!({"type": "ping"})).await;
        let reply = socket.next().await;
        if reply["type"] == "error" {
            assert!(sent >= 500 && reply["status"] == 429, "after {sent}: {reply}");
            return assert_eq!(socket.try_next().await, None);
        }
    }
    panic!("the flood was never stopped");
}

#[tokio::test]
async fn spectators_and_sockets_stop_at_their_limits_and_a_freed_place_is_taken() {
    rlimit::increase_nofile_limit(8192).unwrap();
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]).await;
    let (school, home) = (server.visitor(), server.visitor().with("x-forwarded-for", "10.0.0.1"));
    let (full, x, _) = Table::of_guests(&server).await;
    let refusal = async |who: &Visitor, table: &Table| Socket::open(who, table).await.err();

    let mut crowd = crowd_at(&full, &school, 1000).await;
    assert_eq!(refusal(&home, &full).await, Some(Some(429)));
    let _a_player_still_gets_in = crowd_at(&full, &x, 1).await;
    crowd.pop().unwrap().abort();
    eventually(async || refusal(&home, &full).await.is_none()).await;

    for _ in 0..3 {
        crowd.extend(crowd_at(&Table::new(&x, json!({})).await, &school, 1000).await);
    }
    let empty = Table::new(&x, json!({})).await;
    assert_eq!(refusal(&school, &empty).await, Some(Some(429)));
    assert_eq!(refusal(&home, &empty).await, None);
    crowd.pop().unwrap().abort();
    eventually(async || refusal(&school, &empty).await.is_none()).await;
}

/// Sockets that keep reading, and so answer the heartbeat, until their task is aborted.
async fn crowd_at(table: &Table, visitor: &Visitor, size: usize) -> Vec<JoinHandle<()>> {
    let mut crowd = Vec::new();
    for _ in 0..size {
        crowd.push(tokio::spawn(table.watch(visitor).await.linger()));
    }
    crowd
}

#[tokio::test]
async fn a_player_with_too_many_tables_gives_up_a_finished_one_or_is_refused() {
    let server = Server::start().await;
    let (oldest, x, o) = Table::of_guests(&server).await;
    for _ in 0..190 {
        Table::new(&x, json!({})).await;
    }
    join_all((0..30).map(|_| x.post("/tables", json!({})))).await;
    assert_eq!(server.database.count("tables").await, 200);
    let invitation = Table::new(&o, json!({})).await;
    invitation.say(&x, "join").await.refused(429, "200 games open");

    oldest.mark(&x, "b2").await.expect(200);
    oldest.say(&o, "resign").await.expect(200);
    Table::of_guests(&server).await.0.say(&x, "join").await.expect(409);
    assert_eq!(oldest.seen_by(&o).await["left"]["x"], false, "a refused join costs no table");
    invitation.say(&x, "join").await.expect(200);
    assert_eq!(oldest.seen_by(&o).await["left"]["x"], true);
    assert_eq!(x.history().await["totals"]["wins"], 1);

    let database = server.database.clone();
    drop(server);
    let unlimited = Server::on(database, &["--no-rate-limits"]).await;
    Table::new(&x.at(&unlimited), json!({})).await;
}

#[tokio::test]
async fn a_full_history_takes_no_new_game_but_its_games_can_be_finished() {
    let server = Server::start().await;
    let robin = server.guest().await;
    server.database.execute("UPDATE players SET saved_games = 199999").await;
    robin.save("a1", json!({"key": "last"})).await.expect(201);
    let refusal = robin.save("a1", json!({"key": "one more"})).await;
    assert_eq!(refusal.refused(403, "200000 games")["code"], "history_full");
    robin.save("a1 b2", json!({"key": "last"})).await.expect(200);
}

#[tokio::test]
async fn tables_made_together_each_replace_a_different_finished_one() {
    let server = Server::start().await;
    let (x, o) = (server.guest().await, server.guest().await);
    for _ in 0..200 {
        Table::between(&x, &o).await.say(&o, "leave").await.expect(200);
    }
    let keep_making = async |_| while x.post("/tables", json!({})).await.status == 201 {};
    join_all((0..20).map(keep_making)).await;
    assert_eq!(server.database.count("tables WHERE x_player IS NOT NULL").await, 200);
}
