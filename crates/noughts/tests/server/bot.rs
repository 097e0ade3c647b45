//! `noughts bot`. The tests that need other programs are in `hosting/bots.rs`.

use serde_json::{Value, json};

use crate::harness::{Bot, Room, Server, Table, Visitor, assert_has, eventually, noughts};

/// A table with a bot on its way to it.
async fn invite(server: &Server, options: Value, arguments: &[&str]) -> (Table, Visitor, Bot) {
    let host = server.guest().await;
    let table = Table::new(&host, options).await;
    let bot = Bot::start(&table.link(&host).await, arguments);
    (table, host, bot)
}

#[tokio::test]
async fn the_computer_plays_rematches_until_the_other_leaves() {
    let server = Server::start().await;
    let (table, host, bot) = invite(&server, json!({}), &["--name", "Hal"]).await;
    let seen = table.play_out(&host).await;
    assert_has(&seen, json!({"winner": "o", "bots": {"x": false, "o": true}}));
    assert_eq!(seen["players"]["o"]["name"], "Hal");
    table.say(&host, "rematch").await.expect(200);
    let mut socket = table.watch(&host).await;
    while socket.until("round", 2).await["turn"] != "x" {}
    table.say(&host, "offer_draw").await.expect(200);
    eventually(async || table.seen_by(&host).await["draw_offer"].is_null()).await;
    assert_eq!(table.play_out(&host).await["score"]["o"], 2);
    table.say(&host, "leave").await.expect(200);
    assert_eq!(bot.farewell().await.matches("Won: ").count(), 2);
}

#[tokio::test]
async fn bots_play_in_a_room_each_time_that_it_starts() {
    let server = Server::start().await;
    let (room, _) = Room::of_guests(&server, 0).await;
    let [_stayer, leaver] = [Bot::start(&room.url, &[]), Bot::start(&room.url, &["--once"])];
    room.order("start").await;
    eventually(async || room.column("draws").await[1].as_u64() >= Some(2)).await;
    assert_eq!(room.column("bot").await, json!([true, true]));
    room.order("finish").await;
    assert!(leaver.farewell().await.contains("The room is over. Place 1 of 2"));

    room.order("restart").await;
    let _newcomer = Bot::start(&room.url, &[]);
    room.order("start").await;
    eventually(async || room.column("draws").await[1].as_u64() >= Some(1)).await;
}

#[tokio::test]
async fn a_bot_that_is_removed_from_a_room_says_so() {
    let server = Server::start().await;
    let (room, _) = Room::of_guests(&server, 0).await;
    let bot = Bot::start(&room.url, &[]);
    eventually(async || room.column("id").await == json!(["m1"])).await;
    room.act(&room.host, json!({"type": "remove", "member": "m1"})).await.expect(200);
    bot.complains("The host has removed this bot").await;
}

#[tokio::test]
async fn it_outlasts_a_restart_of_the_server() {
    let mut server = Server::start().await;
    let (table, host, at_table) = invite(&server, json!({}), &[]).await;
    let (mut room, members) = Room::of_guests(&server, 1).await;
    let in_room = Bot::start(&room.url, &["--once"]);
    table.watch(&host).await.until("connected", json!({"x": true, "o": true})).await;
    eventually(async || room.column("id").await == json!(["m1", "m2"])).await;
    server.restart_in_place(async {}).await;

    let (host, member) = (host.at(&server), members[0].at(&server));
    assert_eq!(table.play_out(&host).await["ending"], "line");
    table.say(&host, "leave").await.expect(200);
    at_table.farewell().await;
    room.host = room.host.at(&server);
    room.order("start").await;
    eventually(async || room.seen_by(&member).await["table"].is_string()).await;
    let id = room.seen_by(&member).await["table"].as_str().unwrap().into();
    assert_eq!(Table { id }.play_out(&member).await["ending"], "line");
    room.order("finish").await;
    in_room.farewell().await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_program_that_fails_is_explained_and_keeps_nobody_waiting() {
    let server = Server::start().await;
    for (script, cause) in [
        (
            "read table; echo Oops >&2; exit 3",
            "Oops\nError: The program ended without a move (exit status: 3)",
        ),
        ("read table; echo b2", "played b2, which is not among the `legal` squares after: b2"),
        ("read table; echo Thinking", "answered \"Thinking\", which is not a square"),
    ] {
        let (table, host, bot) = invite(&server, json!({}), &["--", "sh", "-c", script]).await;
        table.watch(&host).await.until("status", "playing").await;
        table.mark(&host, "b2").await.expect(200);
        bot.complains(cause).await;
        assert_eq!(table.seen_by(&host).await["winner"], "x");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_slow_program_loses_on_time_and_plays_on() {
    let server = Server::start().await;
    let options = json!({"clock": {"move_seconds": 1}});
    let slow = ["--", "sh", "-c", "while read table; do sleep 2; echo b2; done"];
    let (table, host, bot) = invite(&server, options, &slow).await;
    eventually(async || {
        table.say(&host, "rematch").await;
        table.seen_by(&host).await["round"].as_u64() >= Some(3)
    })
    .await;
    table.say(&host, "leave").await.expect(200);
    assert!(bot.farewell().await.contains("Lost on time"));
}

#[tokio::test]
async fn a_silent_program_is_explained() {
    let server = Server::start().await;
    let options = json!({"clock": {"move_seconds": 1}});
    let silent = ["--", "sh", "-c", "while read table; do :; done"];
    let (table, host, bot) = invite(&server, options, &silent).await;
    // The host's flag falls, and the bot starts the next round.
    let has_given_up = async || {
        table.say(&host, "rematch").await;
        table.seen_by(&host).await["left"]["o"] == true
    };
    eventually(has_given_up).await;
    bot.complains("flush its output").await;
}

#[tokio::test]
async fn a_link_may_have_a_prefix_and_plain_http_needs_no_certificates() {
    let server = Server::with(&["--public-url", "https://example.org/games/noughts"]).await;
    let (host, empty) = (server.guest().await, tempfile::tempdir().unwrap());
    for prefix in ["/games/noughts/", "/games/noughts"] {
        let table = Table::new(&host, json!({})).await;
        let link = format!("{}{prefix}?lang=es&t={}", server.url, table.id);
        let mut command = noughts();
        command.env("SSL_CERT_DIR", empty.path()).env_remove("SSL_CERT_FILE");
        let _bot = Bot::run(command.args(["bot", &link]));
        table.play_out(&host).await;
    }
}

#[tokio::test]
async fn a_bad_invitation_is_explained() {
    let server = Server::start().await;
    let (full, host, _) = Table::of_guests(&server).await;
    let link = full.link(&host).await;
    let room = Room::new(&server, json!({"bots": false})).await;
    for (link, cause) in [
        (room.code.clone(), "Give the whole link"),
        (server.url.clone(), "Give the whole link"),
        (link.replace("/?", "/elsewhere/?"), "does not lead to noughts"),
        (link.clone(), "Both seats are taken"),
        (room.url, "no bots"),
    ] {
        Bot::start(&link, &[]).complains(cause).await;
    }
    Bot::start(&link, &["--", "no-such-program"]).complains("Cannot start no-such-program").await;
}
