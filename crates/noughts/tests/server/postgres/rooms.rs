use futures_util::future::join_all;
use serde_json::json;

use super::two_nodes;
use crate::harness::{Room, X_WINS, eventually};

const PAIRS: usize = 8;

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_nodes_pair_everyone_once_and_count_each_result_once() {
    let (one, two) = two_nodes().await;
    let (room, _) = Room::of_guests(&one, 0).await;
    let nodes = [&one, &two].into_iter().cycle().take(2 * PAIRS);
    let members = join_all(nodes.map(|node| room.newcomer(node))).await;
    let mut projector = room.watch(&room.host.at(&two)).await;
    room.order("start").await;
    for _ in 0..2 {
        let rounds = room.rounds(&members, PAIRS).await;
        assert_eq!(one.database.count("tables WHERE phase = 'playing'").await, PAIRS as i64);
        room.order("pause").await;
        join_all(rounds.iter().map(|round| round.play(X_WINS))).await;
        room.order("resume").await;
    }
    room.order("finish").await;
    let last = projector.until("status", "over").await;
    for field in ["wins", "losses"] {
        let counts =
            last["members"].as_array().unwrap().iter().map(|it| it[field].as_u64().unwrap());
        assert_eq!(counts.sum::<u64>(), 2 * PAIRS as u64);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn presence_is_shared_and_a_room_outlasts_the_node_that_made_it() {
    let (one, two) = two_nodes().await;
    let (mut room, round) = Room::in_play(&one).await;
    room.host = room.host.at(&two);
    let _socket = room.watch(&round.x).await;
    eventually(async || room.column("present").await.as_array().unwrap().contains(&json!(true)))
        .await;
    round.table.say(&round.o, "resign").await.expect(200);
    drop(one);
    eventually(async || room.column("present").await == json!([false, false])).await;
    room.rounds(&round.players().map(|player| player.at(&two)), 1).await;
    assert_eq!(room.column("points").await, json!([2, 0]));
}
