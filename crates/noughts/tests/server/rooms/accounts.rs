//! Signing up, in and away while in a room.

use serde_json::json;

use crate::harness::{PASSWORD, Room, Server, X_WINS, assert_has};

#[tokio::test]
async fn a_guest_who_signs_up_or_in_keeps_their_room_their_place_and_their_round() {
    let server = Server::start().await;
    let (mut room, mut round) = Room::in_play(&server).await;
    let you = room.seen_by(&round.x).await["you"].take();
    server.account("ann@example.org").await;
    round.x = round.x.with_token_from(round.x.sign_in("ann@example.org", PASSWORD).await);
    round.o = round.o.with_token_from(round.o.sign_up("bo@example.org", PASSWORD).await);
    room.host = room.host.with_token_from(room.host.sign_up("teacher", PASSWORD).await);
    assert_has(&room.seen_by(&round.x).await, json!({"you": you, "table": round.table.id}));
    round.play(X_WINS).await;
    room.rounds(&round.players(), 1).await;
    let seen = room.order("finish").await;
    assert_has(&seen["members"][0], json!({"id": you, "points": 2}));
    assert!(!seen.to_string().contains("example.org"), "{seen}");
}

#[tokio::test]
async fn a_guest_who_signs_in_as_another_member_leaves_no_double() {
    let server = Server::start().await;
    let (room, guests) = Room::of_guests(&server, 1).await;
    room.join(&server.account("ann").await, json!({})).await.expect(200);
    let ann = guests[0].with_token_from(guests[0].sign_in("ann", PASSWORD).await);
    assert_eq!(room.seen_by(&ann).await["you"], "m2");
    assert_eq!(room.column("id").await, json!(["m2"]));
}

#[tokio::test]
async fn a_member_who_is_deleted_has_left() {
    let server = Server::start().await;
    let (room, round) = Room::in_play(&server).await;
    for member in [&room.newcomer(&server).await, &round.o] {
        member.delete("/me").await.expect(204);
    }
    assert_eq!(room.column("points").await, json!([2, 0]));
    room.order("finish").await;
    room.order("restart").await;
    assert_eq!(room.column("points").await, json!([0]));
}

#[tokio::test]
async fn play_goes_on_when_the_host_is_deleted() {
    let server = Server::start().await;
    let (room, round) = Room::in_play(&server).await;
    room.host.delete("/me").await.expect(204);
    round.play(X_WINS).await;
    room.rounds(&round.players(), 1).await;
}
