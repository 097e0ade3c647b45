//! Whatever holds a lock holds up only those who need the same thing.

use futures_util::future::{join, join_all};

use super::two_nodes;
use crate::harness::{Table, X_WINS};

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
