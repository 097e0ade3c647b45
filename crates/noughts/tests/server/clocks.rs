//! Clocks, and the endings that the board does not show.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::time::sleep;

use crate::harness::{Server, Table, Visitor, assert_has, eventually};

/// A table with this clock, at which x has moved.
pub async fn timed(server: &Server, clock: Value) -> (Table, Visitor, Visitor) {
    let (x, o) = (server.guest().await, server.guest().await);
    let table = Table::new(&x, json!({"clock": clock})).await;
    table.say(&o, "join").await.expect(200);
    table.mark(&x, "b2").await.expect(200);
    (table, x, o)
}

/// Runs an outage, which must wait for the pause that it is given, and checks o's clock afterwards.
pub async fn assert_outage_is_free(
    server: &mut Server,
    outage: impl AsyncFnOnce(&mut Server, Duration),
) {
    const DOWN: Duration = Duration::from_secs(3);
    let began = Instant::now();
    let (table, _, o) = timed(server, json!({"seconds": 3600})).await;
    outage(server, DOWN).await;
    let o = o.at(server);
    let spent = async || {
        let left = o.get(&table.path("")).await.body["clock"]["left_ms"]["o"].as_u64();
        left.map(|left| Duration::from_millis(3_600_000 - left))
    };
    eventually(async || spent().await.is_some()).await;
    // However slow the machine, the clock goes on, and most of the outage is missing from it.
    let at_first = spent().await.unwrap();
    eventually(async || spent().await > Some(at_first + Duration::from_millis(500))).await;
    assert!(spent().await.unwrap() + DOWN / 2 < began.elapsed());
    table.mark(&o, "a1").await.expect(200);
}

#[tokio::test]
async fn a_table_shows_its_clock_which_starts_with_the_round() {
    let server = Server::start().await;
    let (x, o) = (server.guest().await, server.guest().await);
    let table = Table::new(&x, json!({})).await;
    assert_has(&table.seen_by(&x).await, json!({"clock": null, "legal": [], "ending": null}));
    let set = json!({"type": "set_clock", "clock": {"seconds": 3600, "increment": 900}});
    let full = json!({"x": 3_600_000, "o": 3_600_000});
    assert_eq!(
        table.act(&x, set.clone()).await.expect(200)["clock"],
        json!({"seconds": 3600, "increment": 900, "left_ms": full, "running": null})
    );
    assert_eq!(table.say(&o, "join").await.expect(200)["clock"]["running"], "x");
    table.act(&x, set).await.coded(409, "too_late");

    let seen = table.mark(&x, "b2").await.expect(200);
    assert_eq!(seen["legal"], json!(["a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"]));
    assert_eq!(seen["clock"]["running"], "o");
    assert!(seen["clock"]["left_ms"]["x"].as_u64() > Some(3_600_000));
}

#[tokio::test]
async fn a_bad_clock_is_explained() {
    let server = Server::start().await;
    let guest = server.guest().await;
    for (clock, cause) in [
        (json!({}), "or else `move_seconds`"),
        (json!({"seconds": 0}), "only the increment may be 0"),
        (json!({"move_seconds": 86_401}), "at most 86400"),
        (json!({"increment": 2}), "has `seconds`"),
        (json!({"seconds": 60, "move_seconds": 5}), "or else"),
        (json!({"seconds": -1}), "“clock” is not right"),
        (json!({"seconds": 1.5}), "“clock” is not right"),
        (json!("fast"), "“clock” is not right"),
    ] {
        for path in ["/tables", "/rooms"] {
            let problem = guest.post(path, json!({"clock": clock})).await.refused(422, cause);
            assert_eq!(problem["field"], "clock");
            assert!(!problem.to_string().contains("TimeFields"), "{problem}");
        }
    }
}

#[tokio::test]
async fn a_flag_falls_with_nobody_connected() {
    let server = Server::start().await;
    let (x, o) = (server.guest().await, server.guest().await);
    let table = Table::new(&x, json!({"clock": {"move_seconds": 1}})).await;
    table.say(&o, "join").await.expect(200);
    eventually(async || server.database.count("tables WHERE phase = 'over'").await == 1).await;
    let seen = table.seen_by(&x).await;
    assert_has(&seen, json!({"status": "won", "winner": "o", "ending": "time", "legal": []}));
    assert_has(&seen["clock"], json!({"left_ms": {"x": 0, "o": 1000}, "running": null}));
    table.mark(&x, "b2").await.coded(422, "game_over");
}

#[tokio::test]
async fn a_loss_on_time_outlasts_a_crash_and_reaches_sockets_and_histories() {
    let mut server = Server::start().await;
    let (table, x, o) = timed(&server, json!({"seconds": 3600})).await;
    server.restart().await;
    let mut socket = table.watch(&x.at(&server)).await;
    server.database.pass_play(3600).await;
    assert_eq!(socket.until("ending", "time").await["score"], json!({"x": 1, "o": 0, "draws": 0}));
    let lost = json!({"result": "loss", "ending": "time", "winner": "x", "resigned": null});
    assert_has(&o.at(&server).history().await["games"][0], lost);
}

#[tokio::test]
async fn time_while_the_server_is_dead_is_charged_to_nobody() {
    let outage = async |server: &mut Server, down| server.restart_in_place(sleep(down)).await;
    assert_outage_is_free(&mut Server::start().await, outage).await;
}

#[tokio::test]
async fn time_while_the_database_takes_no_writes_is_charged_to_nobody() {
    let outage = async |server: &mut Server, down| {
        let _lock = server.database.in_transaction("UPDATE pulse SET play = play").await;
        sleep(down).await;
    };
    assert_outage_is_free(&mut Server::start().await, outage).await;
}

#[tokio::test]
async fn a_draw_can_be_offered_but_not_over_and_over() {
    let server = Server::start().await;
    let (table, x, o) = Table::of_guests(&server).await;
    table.say(&o, "accept_draw").await.coded(409, "not_asked");
    assert_eq!(table.say(&x, "offer_draw").await.expect(200)["draw_offer"], "x");
    table.say(&x, "offer_draw").await.coded(409, "already_asked");
    assert_eq!(table.say(&o, "decline_draw").await.expect(200)["draw_offer"], Value::Null);
    table.say(&x, "offer_draw").await.coded(409, "too_many_offers");
    table.mark(&x, "b2").await.expect(200);
    table.say(&x, "offer_draw").await.expect(200);
    table.act(&o, json!({"type": "accept_draw", "round": 2})).await.coded(409, "wrong_round");

    let drawn = json!({"status": "drawn", "ending": "agreement", "winner": null});
    assert_has(&table.say(&o, "accept_draw").await.expect(200), drawn.clone());
    let history = x.history().await;
    assert_has(&history["games"][0], drawn);
    assert_eq!(history["totals"]["draws"], 1);
}
