//! Bad input gets a 4xx that names the cause, and changes nothing.

use reqwest::Method;
use serde_json::json;

use crate::harness::{Server, Table, assert_has};

#[tokio::test]
async fn bad_bodies() {
    let server = Server::start().await;
    let robin = server.guest().await;
    let with = |fields: &str| format!(r#"{{"board":"classic","moves":[],{fields}}}"#);
    let moves = |moves: &str| format!(r#"{{"board":"classic","moves":{moves}}}"#);
    for (body, status, cause) in [
        (String::new(), 400, "JSON object"),
        (r#"["classic",[]]"#.into(), 400, "JSON object"),
        (r#"{"board":"#.into(), 400, "not valid JSON"),
        (with("\"key\":\"\0\""), 400, "not valid JSON"),
        (r#"{"moves":[]}"#.into(), 422, "missing field `board`"),
        (r#"{"board":"2x2k2","moves":[]}"#.into(), 422, "from 3 to 20"),
        (moves("7"), 422, "“moves” is not right: invalid type"),
        (moves(r#"["z9"]"#), 422, "“z9” is not a square"),
        (moves(r#"["d1"]"#), 422, "d1 is not on this board"),
        (moves(r#"["a1","a1"]"#), 422, "Move 2 is not allowed: a1 is already taken."),
        (moves(r#"["a1","a2","b1","b2","c1","c2"]"#), 422, "The game is over."),
        (with(r#""key":"a\u0000""#), 422, "NUL"),
        (with(&format!(r#""key":"{}""#, "k".repeat(65))), 422, "at most 64"),
        (with(r#""resumes":"7K3-QF9-XM2""#), 422, "send a key too"),
        (with(r#""revision":1e30"#), 422, "“revision”"),
        (with(r#""opponent":{"kind":"device","name":"\u0000"}"#), 422, "NUL"),
        (with(r#""opponent":{"kind":"online","name":"Sam"}"#), 422, "Only the server"),
        (with(&format!(r#""opponent":{{"deep":{}"#, "[".repeat(5000))), 400, "recursion limit"),
        (with(&format!(r#""padding":"{}""#, " ".repeat(17_000))), 413, "16384 bytes"),
    ] {
        robin.send(Method::POST, "/games", body).await.refused(status, cause);
    }
    assert_eq!(robin.history().await["total"], 0);
    assert_eq!(
        robin.post("/accounts", json!({"name": "robin"})).await.expect(422)["field"],
        "password"
    );
    assert_eq!(robin.post("/accounts", json!({"name": 7})).await.expect(422)["field"], "name");
}

#[tokio::test]
async fn bad_paths_and_queries() {
    let server = Server::start().await;
    let robin = server.guest().await;
    for (path, status, cause) in [
        ("/games?status=lost", 400, "finished"),
        ("/games?limit=-1", 400, "“limit” is not right: invalid digit"),
        ("/games?limit=1&limit=2", 400, "The query is not right: duplicate field `limit`."),
        ("/games?limit=0", 422, "at least 1"),
        ("/games?after=1.%00", 422, "“after”"),
        ("/games/%FF%00", 404, "not a game ID"),
        ("/tables/%00", 404, "no game at this link"),
        ("/tables/00000000000000000000", 404, "no game at this link"),
        ("/nothing", 404, "no such route"),
        ("/guests", 405, "method"),
    ] {
        robin.get(path).await.refused(status, cause);
    }
    assert_eq!(robin.get("/games?status=lost").await.expect(400)["field"], "status");
}

#[tokio::test]
async fn a_body_may_start_with_a_byte_order_mark() {
    let server = Server::start().await;
    let body = "\u{feff}{\"board\":\"gomoku\"}\r\n";
    let table = server.guest().await.send(Method::POST, "/tables", body).await.expect(201);
    assert_eq!(table["board"], "gomoku");
}

#[tokio::test]
async fn what_is_optional_may_also_be_empty() {
    let server = Server::start().await;
    let robin = server.guest().await;
    robin.get("/games?after=&status=&limit=").await.expect(200);
    for body in ["", "null", " \r\n", r#"{"board":null}"#] {
        assert_eq!(robin.send(Method::POST, "/tables", body).await.expect(201)["board"], "classic");
    }
}

#[tokio::test]
async fn the_largest_game_fits() {
    let server = Server::start().await;
    let board: noughts_engine::Board = "20x20k20".parse().unwrap();
    let moves: Vec<_> = board.squares().take(380).collect();
    let body = serde_json::to_string_pretty(&json!({"board": board, "moves": moves})).unwrap();
    let game = server.guest().await.send(Method::POST, "/games", body).await.expect(201);
    assert_eq!(game["moves"], json!(moves));
}

#[tokio::test]
async fn fixed_words_may_be_in_any_case() {
    let server = Server::start().await;
    let (robin, sam) = (server.guest().await, server.guest().await);
    let opponent = json!({"kind": "Computer", "level": "HARD"});
    let saved = robin.save("B2", json!({"first": "O", "you": " O", "opponent": opponent})).await;
    let opponent = json!({"kind": "computer", "level": "hard"});
    assert_has(&saved.expect(201), json!({"first": "o", "you": "o", "opponent": opponent}));
    assert_eq!(robin.get("/games?status=Unfinished").await.expect(200)["total"], 1);
    robin.save("b2", json!({"first": "O", "you": "Z"})).await.refused(422, "“you”");

    let table = Table::new(&robin, json!({"starter": "Alternate"})).await;
    let join = json!({"type": "JOIN", "player": {"name": "SAM", "symbol": "S"}});
    assert_eq!(table.act(&sam, join).await.expect(200)["players"]["o"]["name"], "SAM");
    let mut socket = table.watch(&sam).await;
    socket.send(json!({"type": "Ping"})).await;
    socket.until("type", "pong").await;
}
