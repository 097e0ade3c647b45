use futures_util::future::{join, join_all};
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{DRAW, Server, Table, X_WINS, assert_has};

#[tokio::test]
async fn only_joining_takes_the_second_seat() {
    let server = Server::start().await;
    let (host, friend, late) = (server.guest().await, server.guest().await, server.guest().await);
    let table = Table::new(&host, json!({"board": " 5X5K4 "})).await;
    server.visitor().send(Method::HEAD, &table.path(""), "").await.expect(200);
    let waiting = json!({"status": "waiting", "board": "5x5k4", "you": null, "turn": null});
    assert_has(&table.seen_by(&server.visitor()).await, waiting.clone());
    table.say(&host, "join").await.refused(409, "already have a seat");
    table.say(&server.visitor(), "join").await.expect(401);
    table.mark(&host, "a1").await.refused(409, "when your friend joins");
    assert_has(&table.seen_by(&friend).await, waiting);

    let joined = table.say(&friend, "join").await.expect(200);
    assert_has(&joined, json!({"status": "playing", "you": "o", "turn": "x", "version": 1}));
    table.say(&late, "join").await.refused(409, "Both seats are taken");
}

#[tokio::test]
async fn the_server_is_the_referee() {
    let server = Server::start().await;
    let (table, x, o) = Table::of_guests(&server).await;
    let spectator = server.guest().await;
    table.mark(&x, "b2").await.expect(200);
    let before = table.seen_by(&x).await;

    table.mark(&x, "a1").await.refused(409, "not your turn");
    table.mark(&o, "b2").await.refused(422, "already taken");
    table.mark(&o, "d4").await.refused(422, "not on this board");
    table
        .act(&o, json!({"type": "move", "square": "a1", "version": 1}))
        .await
        .refused(409, "changed");
    table.act(&o, json!({"type": "move", "square": "a1"})).await.refused(422, "version");
    table.say(&o, "rematch").await.refused(409, "not over");
    table.mark(&spectator, "a1").await.refused(403, "watching");
    table.say(&spectator, "resign").await.refused(403, "watching");
    assert_eq!(table.seen_by(&x).await, before);
}

#[tokio::test]
async fn of_simultaneous_joins_exactly_one_wins() {
    let server = Server::start().await;
    let guests = join_all((0..5).map(|_| server.guest())).await;
    for _ in 0..20 {
        let table = Table::new(&guests[0], json!({})).await;
        let answers = join_all(guests.iter().map(|guest| table.say(guest, "join"))).await;
        assert_eq!(answers.iter().filter(|answer| answer.status == 200).count(), 1);
        for (guest, answer) in guests.iter().zip(answers) {
            assert_eq!(table.seen_by(guest).await["you"] == "o", answer.status == 200);
        }
    }
}

#[tokio::test]
async fn of_two_moves_at_once_exactly_one_is_played_and_never_again() {
    let server = Server::start().await;
    let (x, o) = (server.guest().await, server.guest().await);
    for _ in 0..100 {
        let table = Table::between(&x, &o).await;
        let mut watcher = table.watch(&o).await;
        let mark = |square| table.act(&x, json!({"type": "move", "square": square, "version": 1}));
        let played = match join(mark("a1"), mark("c3")).await {
            (a1, c3) if (a1.status, c3.status) == (200, 409) => "a1",
            (a1, c3) if (a1.status, c3.status) == (409, 200) => "c3",
            answers => panic!("{answers:?}"),
        };
        assert_eq!(watcher.until("version", 2).await["moves"], json!([played]));
        table.mark(&o, "b2").await.expect(200);
        mark(played).await.expect(409);
        table.say(&x, "resign").await.expect(200);
        assert_eq!(x.get("/games?limit=1").await.body["games"][0]["moves"], json!([played, "b2"]));
    }
}

#[tokio::test]
async fn a_series_alternates_keeps_score_and_survives_a_restart() {
    let mut server = Server::start().await;
    let (table, x, o) = Table::of_guests(&server).await;
    table.play(&x, &o, X_WINS).await;
    assert_eq!(table.say(&x, "rematch").await.expect(200)["status"], "won");
    assert_has(&table.say(&o, "rematch").await.expect(200), json!({"first": "o", "moves": []}));
    table.play(&o, &x, "b2 a1").await;
    table.say(&o, "ask_takeback").await.expect(200);
    table.say(&o, "accept_takeback").await.expect(409);

    server.restart().await;
    let (x, o) = (x.at(&server), o.at(&server));
    assert_eq!(table.say(&x, "accept_takeback").await.expect(200)["moves"], json!([]));
    table.play(&o, &x, DRAW).await;
    assert_eq!(table.seen_by(&o).await["score"], json!({"x": 1, "o": 0, "draws": 1}));
}

#[tokio::test]
async fn others_see_a_chosen_name_and_symbol_and_never_a_sign_in_name() {
    let server = Server::start().await;
    let (x, o) =
        (server.account("robin@example.org").await, server.account("sam@example.org").await);
    let tricky = json!({"name": r#"<b>,"you":null"#, "symbol": "★"});
    let table = Table::new(&x, json!({"player": tricky})).await;
    let join = |symbol| table.act(&o, json!({"type": "join", "player": {"symbol": symbol}}));
    let problem = join("ab").await.expect(422);
    assert_eq!(problem["detail"], "A symbol is just one character or emoji.");
    join("★").await.expect(200);

    let seen = table.watch(&o).await.next().await;
    assert_has(
        &seen,
        json!({"you": "o", "players": {"x": tricky, "o": {"name": "", "symbol": "O"}}}),
    );
    for json in [seen, table.seen_by(&x).await, o.history().await] {
        assert!(!json.to_string().contains("example.org"), "{json}");
    }
}

#[tokio::test]
async fn open_tables_are_listed_by_activity_until_they_are_left() {
    let server = Server::start().await;
    let (older, x, o) = Table::of_guests(&server).await;
    let newer = Table::new(&x, json!({})).await;
    let listed = async |player: &crate::harness::Visitor| -> Value {
        let tables = player.get("/tables").await.expect(200);
        tables["tables"].as_array().unwrap().iter().map(|table| table["id"].clone()).collect()
    };
    assert_eq!(listed(&x).await, json!([newer.id, older.id]));
    older.mark(&x, "b2").await.expect(200);
    assert_eq!(listed(&x).await, json!([older.id, newer.id]));

    older.say(&x, "leave").await.expect(200);
    assert_eq!((listed(&x).await, listed(&o).await), (json!([newer.id]), json!([older.id])));
    older.say(&o, "rematch").await.refused(409, "has left");
    newer.say(&x, "leave").await.expect(200);
    newer.say(&o, "join").await.refused(409, "has left");
}

#[tokio::test]
async fn a_listed_table_says_when_it_was_last_active() {
    let server = Server::start().await;
    let (table, x, _) = Table::of_guests(&server).await;
    let active_at = async || -> jiff::Timestamp {
        let listed = x.get("/tables").await.expect(200);
        listed["tables"][0]["active_at"].as_str().unwrap().parse().unwrap()
    };
    let joined_at = active_at().await;
    server.database.pass_days(1).await;
    assert_eq!(joined_at.duration_since(active_at().await).as_hours(), 24);
    table.mark(&x, "b2").await.expect(200);
    assert!(active_at().await >= joined_at);
}
