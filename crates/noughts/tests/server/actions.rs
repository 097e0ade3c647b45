//! Actions that arrive late, or twice.

use serde_json::json;

use crate::harness::{Server, Table, assert_has};

#[tokio::test]
async fn a_move_is_stale_only_if_the_position_has_changed() {
    let server = Server::start().await;
    let (table, x, o) = Table::of_guests(&server).await;
    table.play(&x, &o, "b2 a1").await;
    let rename = json!({"type": "set_player", "player": {"name": "Sam", "symbol": "O"}});
    table.act(&o, rename).await.expect(200);
    table.say(&o, "ask_takeback").await.expect(200);
    let seen = table.say(&x, "decline_takeback").await.expect(200);
    assert_has(&seen, json!({"version": 6, "position_version": 3}));

    let mark = |version| table.act(&x, json!({"type": "move", "square": "c3", "version": version}));
    mark(2).await.coded(409, "stale");
    mark(7).await.coded(409, "stale");
    mark(3).await.expect(200);

    table.say(&x, "ask_takeback").await.expect(200);
    table.say(&o, "accept_takeback").await.expect(200);
    mark(3).await.coded(409, "stale");
}

#[tokio::test]
async fn a_late_leave_or_resignation_costs_no_round() {
    let server = Server::start().await;
    let (table, x, o) = Table::of_guests(&server).await;
    table.act(&x, json!({"type": "leave", "version": 0})).await.coded(409, "stale");

    let resign = json!({"type": "resign", "round": 1});
    table.act(&x, resign.clone()).await.expect(200);
    table.say(&x, "rematch").await.expect(200);
    table.act(&o, json!({"type": "rematch", "version": 2})).await.expect(200);
    table.act(&x, resign).await.coded(409, "wrong_round");
    assert_has(&table.seen_by(&x).await, json!({"round": 2, "status": "playing"}));
}

#[tokio::test]
async fn an_action_with_an_id_can_be_sent_again_even_after_a_restart() {
    let mut server = Server::start().await;
    let (x, o) = (server.guest().await, server.guest().await);
    let table = Table::new(&x, json!({})).await;
    for (player, action) in [
        (&o, json!({"type": "join", "round": 1, "id": "1"})),
        (&x, json!({"type": "move", "square": "b2", "version": 1, "id": "1"})),
        (&x, json!({"type": "resign", "round": 1, "id": "2"})),
        (&x, json!({"type": "rematch", "round": 1, "id": "3"})),
        (&o, json!({"type": "rematch", "round": 1, "id": "2"})),
        (&o, json!({"type": "leave", "round": 2, "id": "3"})),
    ] {
        let mut first = table.act(&player.at(&server), action.clone()).await.expect(200);
        server.restart().await;
        first.as_object_mut().unwrap().remove("url");
        assert_has(&table.act(&player.at(&server), action).await.expect(200), first);
    }
    assert_eq!(table.seen_by(&x.at(&server)).await["version"], 6);
}

#[tokio::test]
async fn a_socket_that_repeats_an_action_gets_the_table_again() {
    let server = Server::start().await;
    let (table, x, _) = Table::of_guests(&server).await;
    let mut socket = table.watch(&x).await;
    socket.next().await;
    for _ in 0..2 {
        socket.send(json!({"type": "move", "square": "b2", "version": 1, "id": "a"})).await;
        assert_has(&socket.next().await, json!({"type": "table", "version": 2}));
    }
}

#[tokio::test]
async fn a_bad_action_names_its_field() {
    let server = Server::start().await;
    let (table, x, _) = Table::of_guests(&server).await;
    for (action, field) in [
        (json!({}), "type"),
        (json!({"type": "move", "version": 1}), "square"),
        (json!({"type": "move", "square": "b2"}), "version"),
        (json!({"type": "set_player"}), "player"),
        (json!({"type": "resign", "id": "a".repeat(65)}), "id"),
        (json!({"type": "resign", "id": ""}), "id"),
    ] {
        assert_eq!(table.act(&x, action).await.expect(422)["field"], field);
    }
}
