//! What one address can make the server store, however many requests it sends at once.

use std::sync::Arc;
use std::time::Instant;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Answer, Database, Server, Table};

const TOGETHER: usize = 45;
const STORAGE: &str = "things saved from your network";

/// Keeps many requests in flight, until each sender has been refused. Gives one of the refusals.
async fn flood(send: impl AsyncFn(String) -> Answer) -> Answer {
    let sender = async |sender| {
        for count in 0..1_000 {
            let answer = send(format!("{sender}-{count}")).await;
            if answer.status >= 400 {
                assert_eq!(answer.status, 429, "{}", answer.body);
                return answer;
            }
        }
        panic!("the flood was never stopped");
    };
    join_all((0..TOGETHER).map(sender)).await.remove(0)
}

/// The most that a rate can have let through.
fn allowed(since: Instant, at_once: i64, per_second: i64) -> i64 {
    at_once + (since.elapsed().as_secs_f64() * per_second as f64) as i64
}

fn long_player(symbol: &str) -> Value {
    json!({"name": format!("e{}", "\u{20d7}".repeat(80)), "symbol": symbol})
}

#[tokio::test]
async fn new_games_and_keys_share_one_rate() {
    let server = Server::start().await;
    let (robin, began) = (server.guest().await, Instant::now());
    let game = robin.save("a1", json!({"key": "first"})).await.expect(201);
    let refusal = flood(async |key| match key.chars().last().unwrap() {
        '0'..='2' => robin.save("a1", json!({"key": key})).await,
        '3'..='5' => {
            robin.post("/games", json!({"key": key, "revision": 1, "withdrawn": true})).await
        }
        _ => robin.save("a1", json!({"key": key, "resumes": game["id"]})).await,
    });
    refusal.await.refused(429, "new games from here");
    let most = allowed(began, 5_000, 20);
    let keys = server.database.count("lines").await;
    assert!((4_900..=most).contains(&keys), "{keys} of {most}");
}

#[tokio::test]
async fn everything_stored_comes_out_of_one_allowance() {
    let options = ["--ga-api", "--trusted-proxy", "127.0.0.1"];
    let server = Server::on(Arc::new(Database::sqlite()), &options).await;
    let size = async || 4096 * server.database.count("dbstat").await;
    let (empty, began) = (size().await, Instant::now());
    let (x, o) = (server.guest().await, server.guest().await);
    let in_play = Table::between(&x, &o).await;
    in_play.mark(&x, "b2").await.expect(200);
    let players = json!({"x": long_player("X"), "o": long_player("O")});
    let mut student = server.visitor();
    student.api = format!("{}/ga", server.url);
    let credentials = json!({"credentials": {"email": "ann", "password": "p"}});
    student.post("/sign-up", credentials.clone()).await.expect(201);
    let user = student.post("/sign-in", credentials).await.expect(200);
    let student = student
        .with("authorization", &format!("Bearer {}", user["user"]["token"].as_str().unwrap()));
    let ga_game = format!("/games/{}", student.post("/games", json!({})).await.body["game"]["id"]);

    // A game that starts small pays as it grows.
    let opponent = json!({"kind": "device", "name": "😀".repeat(256)});
    let growing_games = flood(async |key| {
        x.save("a1", json!({"key": key})).await;
        x.save("a1 b2", json!({"key": key, "opponent": opponent, "players": players})).await
    });
    growing_games.await.refused(429, STORAGE);
    flood(async |_| o.post("/tables", json!({})).await).await.refused(429, STORAGE);
    flood(async |_| o.post("/guests", json!({})).await).await.refused(429, STORAGE);
    flood(async |_| student.post("/games", json!({})).await).await;
    let cell = |name| json!({"game": {"cell": {"index": 0, "value": format!("{name:\u{1}<256}")}}});
    flood(async |name| student.send(reqwest::Method::PATCH, &ga_game, cell(name)).await).await;
    let (added, most) = (size().await - empty, allowed(began, 10_000_000, 25_000));
    assert!((most / 3..=most).contains(&added), "{added} of {most}");

    in_play.say(&o, "resign").await.expect(200);
    o.with("x-forwarded-for", "192.0.2.1").post("/tables", json!({})).await.expect(201);
}

#[tokio::test]
async fn online_rounds_come_out_of_that_allowance() {
    let server = Server::start().await;
    let began = Instant::now();
    let play_until_refused = async |_| {
        let (x, o) = (server.guest().await, server.guest().await);
        let table = Table::new(&x, json!({"starter": "x", "player": long_player("X")})).await;
        table.act(&o, json!({"type": "join", "player": long_player("O")})).await.expect(200);
        for _ in 0..1_000 {
            let first_move = table.mark(&x, "b2").await;
            if first_move.status != 200 {
                return first_move.refused(429, STORAGE);
            }
            for (player, action) in [(&o, "resign"), (&x, "rematch"), (&o, "rematch")] {
                table.say(player, action).await.expect(200);
            }
        }
        panic!("the rounds were never stopped");
    };
    // Tables use up most of it, and far sooner.
    for _ in 0..20 {
        let host = server.guest().await;
        join_all((0..95).map(|_| Table::new(&host, json!({})))).await;
    }
    join_all((0..20).map(play_until_refused)).await;
    let left = allowed(began, 10_000_000, 25_000) - 1_900 * 4_400;
    let copies = server.database.count("games").await;
    assert!((100..left / 1_500).contains(&copies), "{copies} in {left} bytes");
}
