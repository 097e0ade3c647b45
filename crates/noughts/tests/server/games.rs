use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{DRAW, Server, X_WINS, assert_has};

fn line(key: &str, revision: u32) -> Value {
    json!({"key": key, "revision": revision})
}

fn withdrawal(key: &str, revision: u32) -> Value {
    json!({"key": key, "revision": revision, "withdrawn": true})
}

fn path(game: &Value) -> String {
    format!("/games/{}", game["id"].as_str().unwrap())
}

fn resuming(key: &str, game: &Value) -> Value {
    json!({"key": key, "revision": 1, "resumes": game["id"]})
}

#[tokio::test]
async fn the_server_derives_the_result() {
    let server = Server::start().await;
    let robin = server.guest().await;
    let computer = json!({"kind": "computer", "level": "hard"});
    let lost = robin.save(X_WINS, json!({"you": "o", "opponent": computer, "result": "win"})).await;
    let expected = json!({"status": "won", "winner": "x", "result": "loss", "opponent": computer});
    assert_has(&lost.expect(201), expected);
    lost.body["started_at"].as_str().unwrap().parse::<jiff::Timestamp>().unwrap();

    let won = robin.save(X_WINS, json!({"you": "o", "first": "o"})).await.expect(201);
    assert_has(&won, json!({"winner": "o", "result": "win", "resigned": null, "table": null}));
    assert_has(
        &robin.save(DRAW, json!({})).await.expect(201),
        json!({"status": "drawn", "result": "draw"}),
    );
    assert_has(
        &robin.save("B2", json!({})).await.expect(201),
        json!({"moves": ["b2"], "result": null}),
    );
    let totals = json!({"games": 4, "wins": 1, "losses": 1, "draws": 1});
    assert_eq!(robin.history().await["totals"], totals);
}

#[tokio::test]
async fn a_game_that_arrives_late_is_dated_when_it_was_played() {
    let server = Server::start().await;
    let robin = server.guest().await;
    let today = robin.save(X_WINS, json!({})).await.expect(201);
    let yesterday = robin.save(DRAW, json!({"minutes_ago": 24 * 60})).await.expect(201);
    let ancient = robin.save(DRAW, json!({"minutes_ago": u32::MAX})).await.expect(201);
    assert_eq!(robin.history().await["games"], json!([today, yesterday, ancient]));
}

#[tokio::test]
async fn only_the_highest_revision_counts() {
    let server = Server::start().await;
    let robin = server.guest().await;
    let won = robin.save(X_WINS, line("k", 5)).await.expect(201);
    assert_eq!(robin.save(X_WINS, line("k", 5)).await.expect(200), won);
    assert_eq!(robin.save("a1 a2", line("k", 2)).await.expect(200), won);
    assert_eq!(robin.history().await["totals"]["wins"], 1);

    let undone = robin.save("a1 a2 b1 b2", line("k", 6)).await.expect(200);
    assert_has(&undone, json!({"id": won["id"], "started_at": won["started_at"], "result": null}));
    assert_has(&robin.history().await["totals"], json!({"games": 1, "wins": 0}));
    server.guest().await.save("c3", line("k", 1)).await.expect(201);
}

#[tokio::test]
async fn revisions_that_race_make_one_game() {
    let server = Server::start().await;
    let robin = server.guest().await;
    let save = |moves: usize| robin.save(&DRAW[..moves * 3 - 1], line("k", moves as u32));
    let answers = join_all([3, 9, 1, 7, 9, 5, 2, 8, 4, 6].map(save)).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 201).count(), 1);
    assert_has(&robin.history().await["totals"], json!({"games": 1, "draws": 1}));
}

#[tokio::test]
async fn two_devices_that_go_on_with_one_game_lose_neither_line() {
    let server = Server::start().await;
    let robin = server.guest().await;
    let begun = robin.save("a1 a2", line("laptop", 2)).await.expect(201);
    let resumed = robin.save("a1 a2 b1", resuming("phone", &begun)).await.expect(200);
    assert_eq!(resumed["id"], begun["id"]);
    assert_eq!(robin.save("a1 a2", line("laptop", 2)).await.expect(200), resumed, "a late repeat");

    let fork = robin.save("a1 a2 c3", line("laptop", 3)).await.expect(201);
    assert_eq!(robin.save("a1 a2 c3 b2", line("laptop", 4)).await.expect(200)["id"], fork["id"]);
    assert_eq!(robin.save(X_WINS, line("phone", 2)).await.expect(200)["id"], begun["id"]);
    assert_eq!(robin.history().await["total"], 2);
}

#[tokio::test]
async fn only_ones_own_unfinished_game_is_taken_over_and_only_by_its_continuation() {
    let server = Server::start().await;
    let robin = server.guest().await;
    let begun = robin.save("a1 a2", json!({})).await.expect(201);
    let won = robin.save(X_WINS, json!({})).await.expect(201);
    robin.save("a1 b2 c3", resuming("other moves", &begun)).await.expect(201);
    robin.save("a1", resuming("fewer moves", &begun)).await.expect(201);
    robin.save(X_WINS, resuming("finished", &won)).await.expect(201);
    server.guest().await.save("a1 a2 b1", resuming("stranger", &begun)).await.expect(201);
    assert_eq!(robin.get(&path(&begun)).await.body, begun);
}

#[tokio::test]
async fn a_game_goes_only_to_the_account_that_it_was_played_in() {
    let server = Server::start().await;
    let (robin, sam) = (server.guest().await, server.guest().await);
    let meant = json!({"account": robin.get("/me").await.body["id"]});
    sam.save("b2", meant.clone()).await.refused(409, "someone else");
    robin.save("b2", meant).await.expect(201);
    assert_eq!(sam.history().await["total"], 0);
}

#[tokio::test]
async fn an_id_is_found_however_it_is_typed_but_only_by_its_player() {
    let server = Server::start().await;
    let robin = server.guest().await;
    let game = robin.save("b2", json!({})).await.expect(201);
    let id = game["id"].as_str().unwrap();
    let misread = id.replace('0', "O").replace('1', "l");
    for typed in
        [id.to_lowercase(), id.replace('-', ""), format!(" {}%20", id.replace('-', " ")), misread]
    {
        assert_eq!(robin.get(&format!("/games/{typed}")).await.expect(200), game);
    }
    server.guest().await.get(&format!("/games/{id}")).await.refused(404, id);
    server.visitor().get(&format!("/games/{id}")).await.expect(401);
    robin.get("/games/nonsense").await.refused(404, "not a game ID");
}

#[tokio::test]
async fn pages_run_newest_first_through_each_filter() {
    let server = Server::start().await;
    let robin = server.guest().await;
    let mut games = Vec::new();
    for moves in [X_WINS, "b2", DRAW, "b2 a1 a2 b1 c3 c1"].repeat(3) {
        games.insert(0, robin.save(moves, json!({})).await.expect(201));
    }
    for (filter, finished) in
        [("", None), ("&status=finished", Some(true)), ("&status=unfinished", Some(false))]
    {
        let wanted = |game: &&Value| finished.is_none_or(|it| it != game["result"].is_null());
        let expected: Vec<_> = games.iter().filter(wanted).cloned().collect();
        let mut after = String::new();
        for expected_page in expected.chunks(3) {
            let page = robin.get(&format!("/games?limit=3{filter}{after}")).await.expect(200);
            assert_has(&page, json!({"games": expected_page, "total": expected.len()}));
            assert_eq!(page["totals"]["games"], 12);
            after = page["next"].as_str().map_or(String::new(), |next| format!("&after={next}"));
        }
        assert_eq!(after, "", "the last page has no next");
    }
}

#[tokio::test]
async fn a_game_keeps_its_players() {
    let server = Server::start().await;
    let robin = server.guest().await;
    assert_has(&robin.save("b2", json!({})).await.expect(201), json!({"players": null}));

    let players =
        json!({"x": {"name": "Ann", "symbol": "O"}, "o": {"name": "Ben", "symbol": "🐙"}});
    let begun = robin.save("a1 a2", json!({"players": players})).await.expect(201);
    robin.save("a1 a2 b1", resuming("phone", &begun)).await.expect(200);
    assert_eq!(robin.history().await["games"][0]["players"], players);

    let renamed = json!({"x": players["x"], "o": {"name": "Benny", "symbol": "🐙"}});
    robin.save(X_WINS, json!({"key": "phone", "players": renamed})).await.expect(200);
    assert_eq!(robin.get(&path(&begun)).await.expect(200)["players"], renamed);

    let bad = json!({"players": {"x": {"symbol": "ab"}, "o": {"symbol": "O"}}});
    assert_eq!(robin.save("b2", bad).await.expect(422)["field"], "players");
}

#[tokio::test]
async fn a_deleted_game_stays_deleted_until_its_line_goes_on() {
    let server = Server::start().await;
    let robin = server.guest().await;
    let kept = robin.save(DRAW, json!({})).await.expect(201);
    let won = robin.save(X_WINS, line("k", 5)).await.expect(201);
    server.guest().await.delete(&path(&won)).await.coded(404, "no_such_game");
    robin.delete(&path(&won)).await.expect(204);
    robin.delete(&path(&won)).await.coded(404, "no_such_game");

    robin.save(X_WINS, line("k", 5)).await.expect(204);
    robin.save("a1 a2", line("k", 2)).await.expect(204);
    let totals = json!({"games": 1, "wins": 0, "losses": 0, "draws": 1});
    assert_has(&robin.history().await, json!({"games": [kept], "totals": totals}));
    assert_eq!(server.database.count("players WHERE saved_games = 1").await, 1);

    assert_ne!(robin.save("a1 a2", line("k", 6)).await.expect(201)["id"], won["id"]);
}

#[tokio::test]
async fn a_withdrawn_game_is_removed_in_whatever_order_its_revisions_arrive() {
    let server = Server::start().await;
    let robin = server.guest().await;
    robin.save("b2", line("in order", 1)).await.expect(201);
    for key in ["in order", "overtaken"] {
        robin.post("/games", withdrawal(key, 2)).await.expect(204);
        robin.save("b2", line(key, 1)).await.expect(204);
    }
    assert_eq!(robin.history().await["total"], 0);
    assert_eq!(server.database.count("players WHERE saved_games = 0").await, 1);

    let afresh = robin.save("a1", line("in order", 3)).await.expect(201);
    robin.save("", withdrawal("in order", 2)).await.expect(204);
    assert_eq!(robin.history().await["games"], json!([afresh]));
}

#[tokio::test]
async fn a_key_withdraws_only_the_game_that_it_owns() {
    let server = Server::start().await;
    let robin = server.guest().await;
    let begun = robin.save("a1 a2", line("laptop", 2)).await.expect(201);
    let resumed = robin.save("a1 a2 b1", resuming("phone", &begun)).await.expect(200);
    robin.post("/games", withdrawal("laptop", 3)).await.expect(204);
    let never_played =
        json!({"key": "tablet", "revision": 1, "resumes": begun["id"], "withdrawn": true});
    robin.post("/games", never_played).await.expect(204);
    server.guest().await.post("/games", withdrawal("phone", 9)).await.expect(204);
    assert_eq!(robin.history().await["games"], json!([resumed]));

    for (body, field) in [
        (json!({"withdrawn": true, "revision": 9}), "key"),
        (json!({"withdrawn": true, "key": "phone"}), "revision"),
    ] {
        assert_eq!(robin.post("/games", body).await.expect(422)["field"], field);
    }
}
