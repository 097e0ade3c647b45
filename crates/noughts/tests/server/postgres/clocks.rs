use serde_json::json;
use tokio::process::Command;
use tokio::time::sleep;

use super::{in_server_folder, two_nodes};
use crate::clocks::{assert_outage_is_free, timed};
use crate::harness::{Server, Table, eventually};

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_flag_falls_on_a_node_that_has_never_seen_the_table() {
    let (one, two) = two_nodes().await;
    let (x, o) = (one.guest().await, one.guest().await);
    let table = Table::new(&x, json!({"clock": {"seconds": 2}})).await;
    table.say(&o, "join").await.expect(200);
    let database = one.kill().await;
    eventually(async || database.count("tables WHERE phase = 'over'").await == 1).await;
    assert_eq!(table.seen_by(&two.visitor()).await["ending"], "time");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_nodes_end_a_round_on_time_once() {
    let (one, two) = two_nodes().await;
    let (table, x, o) = timed(&one, json!({"seconds": 3600})).await;
    let sockets = [table.watch(&x).await, table.watch(&o.at(&two)).await];
    one.database.pass_play(3600).await;
    for mut socket in sockets {
        assert_eq!(socket.until("ending", "time").await["version"], 3);
    }
    assert_eq!(x.history().await["totals"]["wins"], 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn time_while_postgresql_is_down_is_charged_to_nobody() {
    let (mut one, _two) = two_nodes().await;
    let control = async |verb| {
        let status = Command::new("sh").arg(in_server_folder("pg_ctl")).arg(verb).status().await;
        assert!(status.unwrap().success());
    };
    let outage = async |_: &mut Server, down| {
        control("stop").await;
        sleep(down).await;
        // Unlike `start`, this uses the options of the last run.
        control("restart").await;
    };
    assert_outage_is_free(&mut one, outage).await;
}
