//! Whatever holds a lock holds up only those who need the same thing.

use std::time::Duration;

use futures_util::future::{join, join_all};
use serde_json::json;
use sqlx::raw_sql;

use super::two_nodes;
use crate::harness::{Table, X_WINS, eventually};

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_locked_table_waits_alone_and_loses_nothing() {
    let (one, two) = two_nodes().await;
    let ((held, x, _), (free, first, second)) =
        (Table::of_guests(&one).await, Table::of_guests(&one).await);
    let lock = format!("SELECT 1 FROM tables WHERE id = '{}' FOR UPDATE", held.id);
    let frozen_node = one.database.in_transaction(&lock).await;
    let play_elsewhere = async {
        free.play(&first, &second.at(&two), X_WINS).await;
        assert_eq!(held.seen_by(&x.at(&two)).await["version"], 1);
        drop(frozen_node);
    };
    let (late, ()) = join(held.mark(&x, "b2"), play_elsewhere).await;
    assert_eq!(late.expect(200)["version"], 2);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn histories_that_cannot_be_read_time_out_and_hold_up_no_move() {
    let (one, _) = two_nodes().await;
    let (table, x, o) = Table::of_guests(&one).await;
    let _lock = one.database.in_transaction("LOCK TABLE games").await;
    let histories = join_all((0..12).map(|_| x.get("/games")));
    let (histories, ()) = join(histories, table.play(&x, &o, "a1 a2 b1 b2")).await;
    for answer in histories {
        answer.coded(503, "unavailable");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn news_that_comes_while_a_table_is_being_read_is_not_lost() {
    let (one, two) = two_nodes().await;
    let (table, x, o) = Table::of_guests(&one).await;
    let (mut xs, mut os) = (table.watch(&x).await, table.watch(&o.at(&two)).await);
    os.until("connected", json!({"x": true, "o": true})).await;
    // A read finds the row, and then waits for the gate. Only writers have a `lock_timeout`.
    let add_gate = "ALTER TABLE tables RENAME TO gated;
        CREATE VIEW tables AS SELECT * FROM gated WHERE CASE
            WHEN current_setting('lock_timeout') <> '0' OR phase <> 'playing' THEN true
            ELSE pg_advisory_xact_lock_shared(1)::text = '' END";
    one.database.execute(add_gate).await;
    let gate = one.database.in_transaction("SELECT pg_advisory_lock(1)").await;
    let waiting = "pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'";

    xs.send(json!({"type": "move", "square": "b2", "version": 1})).await;
    eventually(async || one.database.count(waiting).await > 0).await;
    xs.send(json!({"type": "resign"})).await;
    xs.until("version", 3).await;
    // Events keep their order, so by this one the node has also heard of the resignation.
    drop(xs);
    os.until("connected", json!({"x": false, "o": true})).await;
    drop(gate);
    os.until("version", 3).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_seat_that_is_taken_while_its_player_is_being_deleted_is_left() {
    let (one, _) = two_nodes().await;
    let (table, x, o) = Table::of_guests(&one).await;
    // The last step waits for the join below, as it does by chance if that commits within 5 ms.
    let be_patient = "
        CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0 AS
            'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
        CREATE TRIGGER wait BEFORE DELETE ON players EXECUTE FUNCTION wait();
        CREATE TABLE joiner AS SELECT o_player FROM tables;
        UPDATE tables SET o_player = NULL";
    one.database.execute(be_patient).await;
    let take_seat = "SELECT pg_advisory_xact_lock(1); UPDATE tables SET o_player = (TABLE joiner)";
    let mut joining = one.database.in_transaction(take_seat).await;
    let commit_late = async {
        eventually(async || one.database.count("estates").await == 1).await;
        tokio::time::sleep(Duration::from_millis(200)).await;
        raw_sql("COMMIT").execute(&mut joining).await.unwrap();
    };
    join(o.delete("/me"), commit_late).await.0.expect(204);
    eventually(async || table.seen_by(&x).await["left"]["o"] == true).await;
}
