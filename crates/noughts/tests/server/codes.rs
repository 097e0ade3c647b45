//! The codes that programs act on.

use reqwest::Method;
use serde_json::json;

use crate::harness::{PASSWORD, Server, Table, assert_has};

#[tokio::test]
async fn a_refused_request_has_its_code() {
    let server = Server::start().await;
    let (nobody, guest) = (server.visitor(), server.guest().await);
    let robin = server.account("robin").await;
    nobody.get("/me").await.coded(401, "signed_out");
    nobody.sign_in("robin", "a mere guess").await.coded(401, "wrong_password");
    nobody.sign_up("robin", PASSWORD).await.coded(409, "name_taken");
    robin.change_password("a mere guess", PASSWORD).await.coded(403, "wrong_password");
    guest.change_password("a mere guess", PASSWORD).await.coded(403, "no_password");
    robin.save("b2", json!({"account": "another"})).await.coded(409, "wrong_account");
    robin.save("b2 b2", json!({})).await.coded(422, "invalid");
    robin.send(Method::POST, "/games", "{").await.coded(400, "malformed");
    robin.get("/games?limit=many").await.coded(400, "malformed");
    robin.send(Method::POST, "/games", " ".repeat(17_000)).await.coded(413, "too_large");
    nobody.delete("/guests").await.coded(405, "wrong_method");
    nobody.with("origin", "null").delete("/me").await.coded(403, "cross_site");
    for (path, code) in [
        ("/games/7K3-QF9-XM2", "no_such_game"),
        ("/games/nonsense", "no_such_game"),
        ("/tables/aaaaaaaaaaaaaaaaaaaa", "no_such_table"),
        ("/tables/nonsense", "no_such_table"),
        ("/nonsense", "no_such_route"),
    ] {
        robin.get(path).await.coded(404, code);
    }
}

#[tokio::test]
async fn a_refused_action_has_its_code() {
    let server = Server::start().await;
    let (x, o, late) = (server.guest().await, server.guest().await, server.guest().await);
    let table = Table::new(&x, json!({})).await;
    table.mark(&x, "b2").await.coded(409, "waiting");
    table.say(&o, "join").await.expect(200);
    table.say(&o, "join").await.coded(409, "already_seated");
    table.say(&late, "join").await.coded(409, "table_full");
    table.say(&late, "resign").await.coded(403, "spectator");
    table.say(&x, "ask_takeback").await.coded(409, "nothing_to_undo");
    table.mark(&x, "b2").await.expect(200);
    table.mark(&x, "a1").await.coded(409, "not_your_turn");
    table.mark(&o, "b2").await.coded(422, "square_taken");
    table.mark(&o, "d4").await.coded(422, "off_board");
    table.say(&o, "rematch").await.coded(409, "round_in_progress");
    table.say(&o, "accept_takeback").await.coded(409, "not_asked");
    table.say(&x, "ask_takeback").await.expect(200);
    table.say(&x, "ask_takeback").await.coded(409, "already_asked");
    let copy = json!({"type": "set_player", "player": {"symbol": "x"}});
    table.act(&o, copy).await.coded(409, "same_symbol");
    table.say(&x, "leave").await.expect(200);
    table.mark(&o, "a1").await.coded(422, "game_over");
    table.say(&o, "rematch").await.coded(409, "player_left");

    let ultimate = Table::new(&x, json!({"board": "ultimate"})).await;
    ultimate.say(&o, "join").await.expect(200);
    ultimate.mark(&x, "e5").await.expect(200);
    ultimate.mark(&o, "a1").await.coded(422, "wrong_board");
}

#[tokio::test]
async fn a_socket_gets_the_same_codes() {
    let server = Server::start().await;
    let (table, x, _) = Table::of_guests(&server).await;
    let mut socket = table.watch(&x).await;
    socket.send(json!({"type": "resign", "round": 2})).await;
    assert_has(&socket.until("type", "error").await, json!({"code": "wrong_round"}));
    x.delete("/sessions/current").await.expect(204);
    assert_has(&socket.until("type", "error").await, json!({"code": "signed_out"}));
}
