//! Two nodes behind nginx, with something broken in the middle of every game.

use std::time::Duration;

use futures_util::future::{join, join_all};
use serde_json::{Value, json};
use tokio::process::Command;
use tokio::time::{sleep, timeout};

use super::{cut_links, in_server_folder, two_nodes};
use crate::harness::{DRAW, Nginx, PATIENCE, Server, Socket, Table, Visitor, eventually};

const TABLES: usize = 8;
const ROUNDS: u64 = 4;

#[tokio::test]
#[ignore = "needs PostgreSQL and nginx"]
async fn play_outlasts_the_death_of_a_node() {
    let (one, two) = two_nodes().await;
    let nginx = Nginx::before(&[&one, &two]).await;
    play_through(&nginx, &one, async { drop(two) }).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nginx"]
async fn play_outlasts_a_crash_of_postgresql() {
    let (one, two) = two_nodes().await;
    let nginx = Nginx::before(&[&one, &two]).await;
    let crash = async {
        let mut pg_ctl = Command::new("sh");
        pg_ctl.arg(in_server_folder("pg_ctl")).arg("restart");
        assert!(pg_ctl.status().await.unwrap().success());
    };
    play_through(&nginx, &one, crash).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nginx"]
async fn play_outlasts_the_loss_of_the_links_between_nodes() {
    let (one, two) = two_nodes().await;
    let nginx = Nginx::before(&[&one, &two]).await;
    play_through(&nginx, &one, cut_links(&one.database)).await;
    eventually(async || [&one, &two].iter().all(|node| node.log().contains("Linked"))).await;
}

async fn play_through(nginx: &Nginx, node: &Server, mishap: impl Future<Output = ()>) {
    let mut seats = Vec::new();
    for _ in 0..TABLES {
        let (x, o) = (nginx.admit(&node.guest().await), nginx.admit(&node.guest().await));
        let table = Table::new(&x, json!({"starter": "x"})).await;
        table.say(&o, "join").await.expect(200);
        seats.extend([(table.clone(), x), (table, o)]);
    }
    let games = join_all(seats.iter().map(|(table, player)| play(table, player)));
    let mid_game = async {
        let mut first = seats[0].0.watch(&node.visitor()).await;
        while first.next().await["version"].as_u64() < Some(4) {}
        mishap.await;
    };
    timeout(PATIENCE, join(games, mid_game)).await.expect("play did not resume");

    let moves: Value = DRAW.split(' ').collect();
    for (table, player) in &seats {
        eventually(async || player.get("/games").await.status == 200).await;
        let player = player.at(node);
        // A join, and then nine moves in each round and two offers between rounds: none doubled.
        assert_eq!(table.seen_by(&player).await["version"], 1 + ROUNDS * 9 + (ROUNDS - 1) * 2);
        let history = player.history().await;
        assert_eq!(history["total"], ROUNDS);
        assert!(history["games"].as_array().unwrap().iter().all(|game| game["moves"] == moves));
    }
}

/// Plays as the page does: it acts on what its socket says, and reconnects after a failure.
/// It never polls, so news that fails to arrive stalls the game.
async fn play(table: &Table, player: &Visitor) {
    let mut seen = 0;
    loop {
        if let Ok(mut socket) = Socket::open(player, table).await {
            while let Some(news) = socket.try_next().await.filter(|news| news["status"] != 503) {
                let Some(version) = news["version"].as_u64() else { continue };
                assert!(version >= seen, "version {seen} was lost: {news}");
                seen = version;
                if news["score"]["draws"] == ROUNDS {
                    return;
                } else if news["turn"] == news["you"] {
                    let square = DRAW.split(' ').nth(news["moves"].as_array().unwrap().len());
                    sleep(Duration::from_millis(20)).await;
                    socket.send(json!({"type": "move", "square": square, "version": seen})).await;
                } else if news["turn"].is_null()
                    && news["rematch"][news["you"].as_str().unwrap()] == false
                {
                    socket.send(json!({"type": "rematch"})).await;
                }
            }
        }
        sleep(Duration::from_millis(100)).await;
    }
}
