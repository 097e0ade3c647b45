//! This takes a whole minute. Tests start in the order of their names, so it runs beside the rest.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::sleep;

use crate::clocks::timed;
use crate::harness::{Server, assert_has, eventually};

#[tokio::test]
async fn a_minute_away_lets_the_other_abandon_the_round_which_counts_for_nobody() {
    let server = Server::start().await;
    let (table, x, o) = timed(&server, Value::Null).await;
    let (attended, impatient, thinker) = timed(&server, Value::Null).await;
    let (mut gone, thinking) = (table.watch(&o).await, attended.watch(&thinker).await);
    tokio::spawn(thinking.linger());
    assert_eq!(gone.next().await["abandon_ms"], Value::Null);
    drop(gone);
    let mut waiting = table.watch(&x).await;
    let away = waiting.until("connected", json!({"x": true, "o": false})).await;
    assert!(away["abandon_ms"].is_u64(), "{away}");
    drop(waiting);
    table.say(&x, "abandon").await.coded(409, "too_soon");

    sleep(Duration::from_secs(55)).await;
    eventually(async || table.seen_by(&x).await["abandon_ms"] == 0).await;
    attended.say(&impatient, "abandon").await.coded(409, "too_soon");
    table.say(&o, "abandon").await.coded(409, "too_soon");
    let abandoned = json!({"status": "abandoned", "ending": "abandoned", "winner": null});
    let seen = table.say(&x, "abandon").await.expect(200);
    assert_has(&seen, abandoned.clone());
    assert_eq!(seen["score"], json!({"x": 0, "o": 0, "draws": 0}));
    for player in [x, o] {
        let history = player.history().await;
        assert_has(&history["games"][0], abandoned.clone());
        assert_has(&history["totals"], json!({"games": 0, "wins": 0, "losses": 0, "draws": 0}));
        assert_eq!(history["total"], 1);
        assert_eq!(player.get("/games?status=unfinished").await.expect(200)["total"], 0);
    }
}
