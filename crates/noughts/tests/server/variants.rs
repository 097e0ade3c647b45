//! The boards on which a square can be played twice, or a longer line wins nothing.

use serde_json::json;

use crate::harness::{Room, Server, Table, Visitor, assert_has};

/// X's fourth mark would make the top row, but a1 has gone by then.
const VANISHED_ROW: &str = "a1 a2 b1 b2 a3 c3 c1";
/// X makes six from c8 to h8.
const SIX: &str = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8";

/// Neither side's four squares hold a line, so they can go round for ever.
fn endless(length: usize) -> Vec<&'static str> {
    ["a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"].into_iter().cycle().take(length).collect()
}

async fn table_on(server: &Server, board: &str) -> (Table, Visitor, Visitor) {
    let (x, o) = (server.guest().await, server.guest().await);
    let table = Table::new(&x, json!({"board": board})).await;
    table.say(&o, "join").await.expect(200);
    (table, x, o)
}

#[tokio::test]
async fn a_vanished_mark_frees_its_square_and_a_takeback_brings_it_back() {
    let server = Server::start().await;
    let (table, x, o) = table_on(&server, "Vanishing").await;
    table.play(&x, &o, VANISHED_ROW).await;
    let expected = json!({"board": "vanishing", "status": "playing", "legal": ["a1", "c2", "b3"]});
    assert_has(&table.seen_by(&o).await, expected);

    table.say(&x, "ask_takeback").await.expect(200);
    let undone = table.say(&o, "accept_takeback").await.expect(200);
    assert_has(&undone, json!({"turn": "x", "legal": ["c1", "c2", "b3"]}));
    assert_eq!(table.mark(&x, "a1").await.expect(422)["code"], "square_taken");

    table.play(&x, &o, "c1 a1").await;
    assert_has(&table.seen_by(&x).await, json!({"winner": "o", "ending": "line"}));
    let moves: Vec<_> = VANISHED_ROW.split(' ').chain(["a1"]).collect();
    assert_has(&o.history().await["games"][0], json!({"moves": moves, "result": "win"}));
}

#[tokio::test]
async fn a_vanishing_round_is_drawn_by_its_hundredth_move() {
    let server = Server::start().await;
    let (table, x, o) = table_on(&server, "vanishing").await;
    let moves = endless(100);
    table.play(&x, &o, &moves[..99].join(" ")).await;
    assert_eq!(table.seen_by(&o).await["status"], "playing");
    let drawn = table.mark(&o, moves[99]).await.expect(200);
    assert_has(&drawn, json!({"status": "drawn", "ending": "full", "legal": []}));
    assert_has(&x.history().await["games"][0], json!({"moves": moves, "result": "draw"}));
}

#[tokio::test]
async fn a_saved_vanishing_game_may_have_a_hundred_moves_and_no_more() {
    let server = Server::start().await;
    let robin = server.guest().await;
    let game = |length| json!({"board": "vanishing", "moves": endless(length)});
    assert_eq!(robin.post("/games", game(99)).await.expect(201)["status"], "playing");
    assert_eq!(robin.post("/games", game(100)).await.expect(201)["status"], "drawn");
    let refusal = robin.post("/games", game(101)).await.expect(422);
    assert!(refusal["detail"].as_str().unwrap().contains("Move 101"), "{refusal}");
}

#[tokio::test]
async fn six_in_a_row_win_gomoku_but_not_exact_gomoku() {
    let server = Server::start().await;
    let (table, x, o) = table_on(&server, "gomoku").await;
    table.play(&x, &o, SIX).await;
    assert_eq!(table.seen_by(&x).await["winner"], "x");

    let (table, x, o) = table_on(&server, "gomoku-exact").await;
    table.play(&x, &o, SIX).await;
    assert_has(&table.seen_by(&x).await, json!({"board": "gomoku-exact", "turn": "o"}));
    table.play(&o, &x, "b1 a15 d1").await;
    assert_has(&x.history().await["games"][0], json!({"board": "gomoku-exact", "winner": "o"}));
}

#[tokio::test]
async fn a_room_plays_vanishing_at_the_pace_of_a_small_board() {
    let server = Server::start().await;
    let room = Room::new(&server, json!({"board": "vanishing"})).await;
    let members = [room.newcomer(&server).await, room.newcomer(&server).await];
    assert_eq!(room.order("start").await["clock"]["move_seconds"], 15);
    let round = room.rounds(&members, 1).await.remove(0);
    round.play(&format!("{VANISHED_ROW} a1")).await;
    assert_has(&round.seen().await, json!({"board": "vanishing", "winner": "o"}));
}

#[tokio::test]
async fn a_board_may_be_twenty_squares_a_side_and_no_more() {
    let server = Server::start().await;
    let (table, x, _) = table_on(&server, "20x20k5").await;
    assert_eq!(table.mark(&x, "t20").await.expect(200)["legal"].as_array().unwrap().len(), 399);
    let refusal = x.post("/tables", json!({"board": "21x20k5"})).await.expect(422);
    assert!(refusal["detail"].as_str().unwrap().contains("from 3 to 20"), "{refusal}");
}
