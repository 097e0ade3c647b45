use serde_json::json;

use crate::harness::{PASSWORD, Server, Socket, Table, assert_has};

#[tokio::test]
async fn everyone_gets_each_change_and_only_the_sender_a_refusal() {
    let server = Server::start().await;
    let (table, x, o) = Table::of_guests(&server).await;
    let (mut x_socket, mut o_socket) = (table.watch(&x).await, table.watch(&o).await);
    let mut spectator = table.watch(&server.visitor()).await;
    let mut first = spectator.next().await;
    assert_eq!(first.as_object_mut().unwrap().remove("type").unwrap(), "table");
    assert_eq!(first, table.seen_by(&server.visitor()).await);

    let b2 = json!({"type": "move", "square": "b2", "version": 1});
    o_socket.send(&b2).await;
    o_socket.refused("not your turn").await;
    x_socket.send(&b2).await;
    assert_has(&spectator.next().await, json!({"moves": ["b2"], "you": null}));
    assert_has(&o_socket.next().await, json!({"moves": ["b2"], "you": "o"}));
    assert_has(&x_socket.until("version", 2).await, json!({"moves": ["b2"], "you": "x"}));

    x_socket.send(&b2).await;
    x_socket.refused("changed").await;
    for (message, cause) in
        [(r#"{"type":"resign"}"#, "watching"), ("{", "JSON"), (r#"{"type":"fly"}"#, "fly")]
    {
        spectator.send(message).await;
        spectator.refused(cause).await;
    }
    spectator.send(json!({"type": "ping"})).await;
    assert_eq!(spectator.next().await, json!({"type": "pong"}));
}

#[tokio::test]
async fn each_spectator_gets_the_link_for_the_address_that_they_came_by() {
    let server = Server::start().await;
    let (table, ..) = Table::of_guests(&server).await;
    let mut sockets = Vec::new();
    for host in ["one.example", "two.example", "one.example"] {
        let mut socket = table.watch(&server.visitor().with("host", host)).await;
        assert_eq!(socket.next().await["url"], format!("http://{host}/?t={}", table.id));
        sockets.push(socket);
    }
}

#[tokio::test]
async fn a_seat_is_connected_while_its_player_has_any_socket() {
    let server = Server::start().await;
    let (x, o) = (server.guest().await, server.guest().await);
    let table = Table::new(&x, json!({})).await;
    let mut watcher = table.watch(&x).await;
    let o_is = |connected| json!({"connected": {"x": true, "o": connected}});
    assert_has(&watcher.next().await, o_is(false));

    let (mut first_tab, second_tab) = (table.watch(&o).await, table.watch(&o).await);
    first_tab.send(json!({"type": "join"})).await;
    assert_eq!(first_tab.until("version", 1).await["you"], "o");
    assert_has(&watcher.next().await, o_is(true));
    drop(first_tab);
    table.mark(&x, "b2").await.expect(200);
    assert_has(&watcher.next().await, o_is(true));

    drop(second_tab);
    let news = watcher.next().await;
    assert_has(&news, o_is(false));
    assert_eq!(news["version"], 2);
}

#[tokio::test]
async fn a_socket_ends_with_its_sign_in() {
    let server = Server::start().await;
    let laptop = server.account("robin").await;
    let (phone, tablet) = (server.session("robin").await, server.session("robin").await);
    let table = Table::new(&laptop, json!({})).await;
    let mut on_laptop = table.watch(&laptop).await;
    let (on_phone, on_tablet) = (table.watch(&phone).await, table.watch(&tablet).await);

    phone.delete("/sessions/current").await.expect(204);
    on_phone.dismissed("sign-in has ended").await;
    assert_eq!(Socket::open(&phone, &table).await.unwrap_err(), Some(401));
    laptop.change_password(PASSWORD, "green kettle mountain").await.expect(204);
    on_tablet.dismissed("sign-in has ended").await;

    on_laptop.send(json!({"type": "ping"})).await;
    on_laptop.until("type", "pong").await;
    laptop.delete("/me").await.expect(204);
    on_laptop.dismissed("sign-in has ended").await;
}

#[tokio::test]
async fn a_client_that_stops_reading_holds_up_nobody() {
    let server = Server::with(&["--no-rate-limits"]).await;
    let (table, x, _) = Table::of_guests(&server).await;
    let mut asleep = table.watch(&server.visitor()).await;
    let mut player = table.watch(&x).await;
    let rename = json!({"type": "set_player", "player": {"name": "👨‍👩‍👧‍👦".repeat(10), "symbol": "X"}});
    for version in 2..=1500 {
        player.send(&rename).await;
        player.until("version", version).await;
    }
    let mut kept = 0;
    while asleep.try_next().await.is_some_and(|table| table["version"] != 1500) {
        kept += 1;
    }
    assert!(kept < 1400, "{kept} messages were kept for it");
}
