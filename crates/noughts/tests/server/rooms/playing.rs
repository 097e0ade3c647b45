//! Pairing, and people who come and go.

use serde_json::{Value, json};

use crate::harness::{DRAW, Room, Server, X_WINS, assert_has, eventually};

#[tokio::test]
async fn two_meet_again_after_a_round_and_the_other_starts() {
    let server = Server::start().await;
    let (room, first) = Room::in_play(&server).await;
    for action in
        [json!({"type": "rematch"}), json!({"type": "set_player", "player": {"symbol": "★"}})]
    {
        first.table.act(&first.x, action).await.coded(409, "in_room");
    }
    first.play(X_WINS).await;
    let second = room.rounds(&first.players(), 1).await.remove(0);
    assert_eq!(second.table.seen_by(&first.o).await["you"], "x");
    second.play(DRAW).await;
    let members = room.order("finish").await["members"].take();
    assert_has(&members[0], json!({"place": 1, "points": 3, "wins": 1, "draws": 1, "losses": 0}));
    assert_has(&members[1], json!({"place": 2, "points": 1, "wins": 0, "draws": 1, "losses": 1}));

    let history = first.x.history().await;
    assert_has(&history["totals"], json!({"games": 2, "wins": 1, "draws": 1}));
    assert_eq!(history["games"][1]["opponent"]["name"], members[1]["name"]);
}

#[tokio::test]
async fn the_odd_one_out_plays_next_and_a_late_arrival_needs_nothing_from_the_host() {
    let server = Server::start().await;
    let (room, first) = Room::in_play(&server).await;
    let odd = room.newcomer(&server).await;
    let mut waiting = room.watch(&odd).await;
    assert_eq!(waiting.next().await["table"], Value::Null);
    first.play(X_WINS).await;
    let mut members = vec![first.x, first.o, odd.clone()];
    let second = room.rounds(&members, 1).await.remove(0);
    waiting.until("table", second.table.id).await;
    members.push(room.newcomer(&server).await);
    room.rounds(&members, 2).await;
}

#[tokio::test]
async fn only_those_who_hold_the_socket_or_keep_reading_are_paired() {
    let server = Server::start().await;
    let (room, members) = Room::of_guests(&server, 4).await;
    let (listener, leaver) = (room.watch(&members[0]).await, room.watch(&members[2]).await);
    tokio::spawn(listener.linger());
    drop(leaver);
    let has_lapsed = async || {
        room.seen_by(&members[1]).await;
        room.column("present").await == json!([true, true, false, false])
    };
    eventually(has_lapsed).await;
    assert_eq!(room.order("start").await["boards"].as_array().unwrap().len(), 1);
    room.rounds(&members[..2], 1).await;
    room.rounds(&members[2..], 1).await;
}

#[tokio::test]
async fn leaving_in_a_round_resigns_it() {
    let server = Server::start().await;
    let (room, round) = Room::in_play(&server).await;
    assert_eq!(room.say(&round.o, "leave").await.expect(200)["you"], Value::Null);
    assert_has(&round.seen().await, json!({"winner": "x", "ending": "resignation"}));
    round.o.get(&room.path("")).await.coded(404, "no_such_room");
    assert_eq!(room.column("points").await, json!([2, 0]));
    assert_eq!(room.column("present").await[1], false);
    assert_eq!(room.join(&round.o, json!({})).await.expect(200)["you"], "m3");
}

#[tokio::test]
async fn being_removed_in_a_round_abandons_it() {
    let server = Server::start().await;
    let (room, round) = Room::in_play(&server).await;
    let mut socket = room.watch(&round.o).await;
    let remove = json!({"type": "remove", "member": socket.next().await["you"]});
    room.act(&room.host, remove).await.expect(200);
    socket.dismissed("no such room").await;
    assert_eq!(round.seen().await["status"], "abandoned");
    assert_eq!(room.column("points").await, json!([0]));
    room.rounds(&[round.x, room.newcomer(&server).await], 1).await;
}

#[tokio::test]
async fn a_room_ends_by_itself_once_its_time_is_up_and_its_last_flag_has_fallen() {
    let server = Server::start().await;
    let (room, round) = Room::in_play(&server).await;
    server.database.pass_play(600).await;
    eventually(async || room.seen_by(&round.x).await["left_ms"] == 0).await;
    assert_eq!(room.seen_by(&room.host).await["status"], "playing");
    server.database.pass_play(3600).await;
    eventually(async || server.database.count("rooms WHERE due = expires_at").await == 1).await;
    let seen = room.seen_by(&round.o).await;
    assert_eq!(seen["status"], "over");
    assert_has(&seen["members"][0], json!({"id": seen["you"], "points": 2}));
}
