//! Kills the server at random moments of play, and checks that nothing anyone saw is lost.

use std::collections::BTreeMap;
use std::time::Duration;

use fastrand::Rng;
use futures_util::future::{join, join_all};
use noughts_engine::{Board, BySide, Game, Side, Square};
use noughts_table::online::Snapshot;
use reqwest::Method;
use serde_json::{Value, from_value, json};

use crate::harness::{Server, Socket, Table, Visitor};

const TABLES: u64 = 12;

/// `KILLS=100 SEED=7 cargo test crashes` makes a longer or a different run.
fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

#[tokio::test]
async fn nothing_acknowledged_or_announced_is_lost() {
    let mut rng = Rng::with_seed(setting("SEED", 1));
    let mut server = Server::with(&["--no-rate-limits"]).await;
    let mut matches = Vec::new();
    for _ in 0..TABLES {
        matches.push(Match::new(&server, rng.fork()).await);
    }
    let kills = setting("KILLS", 8);
    let mut killed = 0;
    // A slow machine plays less between kills, so it goes on until every table has had a rematch.
    while killed < kills || matches.iter().any(|it| it.rounds.len() < 2) {
        let play = join_all(matches.iter_mut().map(Match::play_until_cut_off));
        let kill = async {
            tokio::time::sleep(Duration::from_millis(rng.u64(20..300))).await;
            server.restart().await;
        };
        join(play, kill).await;
        killed += 1;
        join_all(matches.iter_mut().map(|it| it.check(&server))).await;
    }
}

struct Match {
    table: Table,
    players: BySide<Visitor>,
    rng: Rng,
    latest: Snapshot,
    /// The most that was seen of each round.
    rounds: BTreeMap<u32, Snapshot>,
}

impl Match {
    async fn new(server: &Server, mut rng: Rng) -> Match {
        let players = BySide { x: server.guest().await, o: server.guest().await };
        let board = rng.choice(["classic", "classic", "ultimate", "5x5k4"]);
        let table = Table::new(&players.x, json!({"board": board, "starter": "random"})).await;
        let latest = from_value(table.say(&players.o, "join").await.expect(200)).unwrap();
        Match { table, players, rng, latest, rounds: BTreeMap::new() }
    }

    async fn play_until_cut_off(&mut self) -> Option<()> {
        let mut socket = Socket::open(&self.players.x, &self.table).await.ok()?;
        let mut previous = self.choose();
        loop {
            let (side, action) = if self.rng.u8(..8) == 0 { previous } else { self.choose() };
            // X plays by socket and O by HTTP. The pong marks the end of what the socket has to say.
            if side == Side::X {
                socket.send(&action).await;
            } else {
                let path = self.table.path("/actions");
                let answer = self.players.o.try_send(Method::POST, &path, action.to_string());
                let answer = answer.await.ok()?;
                assert!([200, 409, 422].contains(&answer.status), "{answer:?}");
                if answer.status == 200 {
                    self.see(answer.body);
                }
            }
            socket.send(json!({"type": "ping"})).await;
            loop {
                let message = socket.try_next().await?;
                match message["type"].as_str().unwrap() {
                    "table" => self.see(message),
                    "error" => {
                        assert!(message["status"] == 409 || message["status"] == 422, "{message}")
                    }
                    _ => break,
                }
            }
            previous = (side, action);
        }
    }

    /// Mostly a good action, and otherwise one that is stale, illegal or out of turn.
    fn choose(&mut self) -> (Side, Value) {
        let anyone = self.rng.choice(Side::BOTH).unwrap();
        let (Some(turn), version) = (self.latest.turn, self.latest.version) else {
            return (anyone, json!({"type": "rematch"}));
        };
        let legal: Vec<_> = game(&json!(self.latest)).legal_moves().collect();
        let good = self.rng.choice(legal).unwrap();
        let mark = |square, version| json!({"type": "move", "square": square, "version": version});
        match self.rng.u8(..40) {
            0 => (anyone, json!({"type": "resign"})),
            1..4 => (turn, mark(good, version - 1)),
            4..7 => (turn.other(), mark(good, version)),
            7..10 => {
                (turn, mark(*self.latest.moves.last().unwrap_or(&Square::new(18, 18)), version))
            }
            _ => (turn, mark(good, version)),
        }
    }

    fn see(&mut self, table: Value) {
        let table = Snapshot { you: None, ..from_value(table).unwrap() };
        if table.version < self.latest.version {
            return;
        }
        if let Some(earlier) = self.rounds.get(&table.round) {
            assert!(table.moves.starts_with(&earlier.moves), "{earlier:?} became {table:?}");
            assert!(
                table.version > earlier.version || table == *earlier,
                "{earlier:?} became {table:?}"
            );
        }
        self.rounds.insert(table.round, table.clone());
        self.latest = table;
    }

    async fn check(&mut self, server: &Server) {
        self.players = BySide::from_fn(|side| self.players[side].at(server));
        let stored = self.table.seen_by(&self.players.x).await;
        assert!(stored["version"].as_u64().unwrap() >= self.latest.version.into(), "{stored}");
        self.see(stored);

        for side in Side::BOTH {
            let data = self.players[side].get("/me/export").await.expect(200);
            let games = data["games"].as_array().unwrap();
            let played = || self.rounds.values().filter(|round| !round.moves.is_empty());
            assert_eq!(games.len(), played().count());
            for (stored, seen) in games.iter().rev().zip(played()) {
                assert_eq!(game(stored).moves(), seen.moves);
                assert_eq!(stored["winner"], json!(seen.winner));
            }
        }
    }
}

/// Replays a game or a table with the engine, which refuses anything illegal.
fn game(json: &Value) -> Game {
    let fields = json!([json["board"], json["first"], json["moves"]]);
    let (board, first, moves): (Board, Side, Vec<Square>) = from_value(fields).unwrap();
    Game::from_moves(board, first, moves).unwrap()
}
