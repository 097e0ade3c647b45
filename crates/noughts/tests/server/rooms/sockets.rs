use std::time::Instant;

use serde_json::json;

use crate::harness::{Room, Server, assert_has};

#[tokio::test]
async fn the_host_sees_arrivals_moves_and_results_and_can_act_by_socket() {
    let server = Server::start().await;
    let (room, _) = Room::of_guests(&server, 0).await;
    let mut projector = room.watch(&room.host).await;
    assert_has(&projector.next().await, json!({"type": "room", "members": []}));
    let members = [room.newcomer(&server).await, room.newcomer(&server).await];
    projector.until("version", 2).await;
    projector.send(json!({"type": "pause"})).await;
    assert_eq!(projector.until("type", "error").await["code"], "wrong_status");
    projector.send(json!({"type": "ping"})).await;
    projector.until("type", "pong").await;
    projector.send(json!({"type": "start"})).await;

    let round = room.rounds(&members, 1).await.remove(0);
    round.play("b2").await;
    while !projector.next().await["boards"][0]["moves"].to_string().contains("b2") {}
    round.table.say(&round.o, "resign").await.expect(200);
    assert_eq!(projector.until("boards", json!([])).await["members"][0]["points"], 2);
}

#[tokio::test]
async fn a_member_hears_of_their_own_round_and_of_the_end() {
    let server = Server::start().await;
    let (room, round) = Room::in_play(&server).await;
    let mut socket = room.watch(&round.x).await;
    assert_eq!(socket.next().await["table"], round.table.id);
    round.table.say(&round.o, "resign").await.expect(200);
    while socket.next().await["members"][0]["points"] != 2 {}
    room.order("finish").await;
    socket.until("status", "over").await;
    round.x.delete("/sessions/current").await.expect(204);
    socket.dismissed("not signed in").await;
}

/// A message grows with the room, so their number must not grow with it too.
#[tokio::test]
async fn the_larger_the_room_the_less_often_a_member_hears_of_others() {
    const SIZE: usize = 100;
    let server = Server::start().await;
    let (room, members) = Room::of_guests(&server, SIZE).await;
    let began = Instant::now();
    let mut socket = room.watch(&members[0]).await;
    for number in 2..=SIZE {
        let rename =
            json!({"type": "rename", "member": format!("m{number}"), "name": number.to_string()});
        room.act(&room.host, rename).await.expect(200);
    }
    room.order("finish").await;
    let mut messages = 0;
    while socket.next().await["status"] != "over" {
        messages += 1;
    }
    // The first, and then at most one in each 100 ms for each member, however long this has taken.
    assert!(messages <= 1 + began.elapsed().as_millis() as usize / (100 * SIZE), "{messages}");
}
