//! Where tables meet accounts and history.

use serde_json::json;

use crate::harness::{PASSWORD, Server, Table, X_WINS, assert_has};

#[tokio::test]
async fn each_round_is_a_game_of_both_players_from_its_first_move() {
    let server = Server::start().await;
    let (x, o) = (server.guest().await, server.guest().await);
    let table = Table::new(&x, json!({"player": {"name": "Robin", "symbol": "X"}})).await;
    assert_eq!(x.history().await["total"], 0);
    table.say(&o, "join").await.expect(200);
    table.play(&x, &o, "a1 a2").await;

    let begun = o.history().await["games"][0].clone();
    let opponent = json!({"kind": "online", "name": "Robin"});
    assert_has(
        &begun,
        json!({"moves": ["a1", "a2"], "you": "o", "opponent": opponent, "table": table.id}),
    );
    let path = format!("/games/{}", begun["id"].as_str().unwrap());
    assert_has(&x.get(&path).await.expect(200), json!({"you": "x", "status": "playing"}));
    server.guest().await.get(&path).await.expect(404);
    let copy = x.save(X_WINS, json!({"key": "k", "resumes": begun["id"]})).await.expect(201);

    table.say(&x, "resign").await.expect(200);
    table.say(&x, "rematch").await.expect(200);
    table.say(&o, "rematch").await.expect(200);
    table.mark(&o, "b2").await.expect(200);
    let ended = json!({"result": "win", "resigned": "x", "started_at": begun["started_at"]});
    assert_has(&o.get(&path).await.expect(200), ended);
    assert_eq!(
        x.history().await["totals"],
        json!({"games": 3, "wins": 1, "losses": 1, "draws": 0})
    );

    let first = x.get("/games?limit=1").await.expect(200);
    assert_has(&first["games"][0], json!({"status": "playing", "first": "o"}));
    let rest = x.get(&format!("/games?after={}", first["next"].as_str().unwrap())).await.body;
    assert_eq!([&rest["games"][0]["id"], &rest["games"][1]["id"]], [&copy["id"], &begun["id"]]);
    assert_eq!(x.get("/games?status=unfinished").await.body["games"], first["games"]);
    assert_eq!(x.get("/games?status=finished").await.body["games"], rest["games"]);
}

#[tokio::test]
async fn a_guest_who_signs_up_or_in_keeps_their_seat_mid_round() {
    let server = Server::start().await;
    server.account("sam").await;
    let (table, x, o) = Table::of_guests(&server).await;
    let _in_memory = table.watch(&server.visitor()).await;
    let guest_socket = table.watch(&x).await;
    let version = table.mark(&x, "a1").await.expect(200)["version"].clone();

    let robin = x.with_token_from(x.sign_up("robin", PASSWORD).await);
    o.sign_in("sam", PASSWORD).await.expect(201);
    guest_socket.dismissed("sign-in has ended").await;
    let sam = server.session("sam").await;
    assert_has(&table.seen_by(&sam).await, json!({"you": "o", "version": version}));
    table.play(&sam, &robin, "a2 b1 b2 c1").await;
    assert_has(&robin.history().await["totals"], json!({"games": 1, "wins": 1}));
    assert_has(&sam.history().await["totals"], json!({"games": 1, "losses": 1}));
}

#[tokio::test]
async fn signing_in_as_ones_own_opponent_forfeits_only_after_a_warning() {
    let server = Server::start().await;
    let (robin, guest) = (server.account("robin").await, server.guest().await);
    let table = Table::between(&robin, &guest).await;
    table.mark(&robin, "b2").await.expect(200);
    let before = table.seen_by(&guest).await;
    guest.sign_in("robin", "a mere guess").await.coded(401, "wrong_password");
    let warning = guest.sign_in("robin", PASSWORD).await;
    warning.coded(409, "would_forfeit");
    assert_eq!((warning.cookie("noughts"), table.seen_by(&guest).await), (None, before));

    let sure = json!({"name": "robin", "password": PASSWORD, "forfeit": true});
    guest.post("/sessions", sure).await.expect(201);
    assert_has(&table.seen_by(&robin).await, json!({"you": "x", "left": {"x": false, "o": true}}));
    assert_eq!(robin.history().await["total"], 1);
}

#[tokio::test]
async fn signing_in_needs_no_warning_if_no_round_would_be_lost() {
    let server = Server::start().await;
    let (robin, guest) = (server.account("robin").await, server.guest().await);
    Table::between(&robin, &guest).await.play(&robin, &guest, X_WINS).await;
    Table::between(&server.guest().await, &guest).await;
    guest.sign_in("robin", PASSWORD).await.expect(201);
}

#[tokio::test]
async fn deleting_an_account_leaves_the_opponents_history_whole() {
    let server = Server::start().await;
    let (robin, sam) = (server.account("robin").await, server.account("sam").await);
    Table::between(&robin, &sam).await.play(&robin, &sam, X_WINS).await;
    let table = Table::between(&robin, &sam).await;
    table.mark(&robin, "b2").await.expect(200);
    let before = sam.history().await;
    let mut socket = table.watch(&sam).await;

    robin.delete("/me").await.expect(204);
    assert_eq!(socket.until("status", "won").await["left"]["x"], true);
    let after = sam.history().await;
    assert_has(
        &after["games"][0],
        json!({"id": before["games"][0]["id"], "moves": ["b2"], "result": "win"}),
    );
    assert_eq!(after["games"][1], before["games"][1]);
}

#[tokio::test]
async fn a_round_keeps_the_players_that_it_ended_with() {
    let server = Server::start().await;
    let (table, x, o) = Table::of_guests(&server).await;
    table.mark(&x, "b2").await.expect(200);
    let rename = |name| json!({"type": "set_player", "player": {"name": name, "symbol": "★"}});
    let players = table.act(&o, rename("Sam")).await.expect(200)["players"].take();
    assert_eq!(x.history().await["games"][0]["players"], players);
    table.say(&x, "resign").await.expect(200);
    table.act(&o, rename("Someone else")).await.expect(200);
    assert_eq!(x.history().await["games"][0]["players"], players);
}

#[tokio::test]
async fn a_round_is_deleted_only_when_over_and_only_from_ones_own_history() {
    let server = Server::start().await;
    let (table, x, o) = Table::of_guests(&server).await;
    table.mark(&x, "b2").await.expect(200);
    let path = format!("/games/{}", x.history().await["games"][0]["id"].as_str().unwrap());
    x.delete(&path).await.coded(409, "round_in_progress");
    table.say(&x, "resign").await.expect(200);
    x.delete(&path).await.expect(204);
    table.say(&x, "leave").await.expect(200);
    assert_eq!(x.history().await["total"], 0);
    assert_eq!(o.get(&path).await.expect(200)["result"], "win");
    assert_eq!(server.database.count("players WHERE saved_games = 0").await, 2);
}

#[tokio::test]
async fn a_round_with_no_move_counts_at_its_table_and_is_not_history() {
    let server = Server::start().await;
    let (table, x, o) = Table::of_guests(&server).await;
    let totals = json!({"games": 0, "wins": 0, "losses": 0, "draws": 0});
    for (player, action) in [(&x, "resign"), (&x, "rematch"), (&o, "rematch"), (&x, "leave")] {
        table.say(player, action).await.expect(200);
        assert_has(&o.history().await, json!({"total": 0, "totals": totals, "games": []}));
    }
    assert_eq!(table.seen_by(&o).await["score"], json!({"x": 0, "o": 2, "draws": 0}));
    assert_eq!(server.database.count("games").await, 0);
}
