use futures_util::future::join_all;
use serde_json::json;

use crate::harness::{Room, Server, Visitor, assert_has};

/// A code that could be right, but is not this room's.
fn wrong_code(room: &Room) -> &'static str {
    if room.code == "AAAAAA" { "CCCCCC" } else { "AAAAAA" }
}

#[tokio::test]
async fn a_code_works_in_any_case_and_spacing_and_joining_twice_changes_nothing() {
    let server = Server::start().await;
    let (room, guest) = (Room::new(&server, json!({})).await, server.guest().await);
    assert!(room.code.len() == 6 && !room.code.contains(|it| "0O1IL2Z5S8B".contains(it)));
    let (front, back) = room.code.split_at(3);
    let wide = room.code.chars().filter_map(|it| char::from_u32(u32::from(it) + 0xFEE0)).collect();
    for code in [
        room.code.to_lowercase(),
        format!(" {front} {back}\n"),
        format!("{front}-{back}"),
        wide,
        room.id.clone(),
    ] {
        let seen = guest.post("/rooms/join", json!({"code": code})).await.expect(200);
        assert_has(&seen, json!({"id": room.id, "you": "m1", "host": false, "version": 1}));
    }
    for code in ["", front, wrong_code(&room), "aaaaaaaaaaaaaaaaaaaa"] {
        guest.post("/rooms/join", json!({"code": code})).await.coded(404, "no_such_room");
    }
}

#[tokio::test]
async fn a_guesser_is_slowed_and_the_school_around_them_is_not() {
    let server = Server::start().await;
    let room = Room::new(&server, json!({})).await;
    let guess = async |who: &Visitor, code| who.post("/rooms/join", json!({"code": code})).await;
    for code in [wrong_code(&room), "no code"] {
        let guesser = server.guest().await;
        let answers = join_all((0..40).map(|_| guess(&guesser, code))).await;
        let refusal = answers.iter().find(|it| it.status == 429).unwrap();
        assert_eq!(refusal.body["reason"], "too_many_wrong_codes");
        guess(&guesser, &room.id).await.expect(200);
    }
    let pupil = async |_| {
        let pupil = server.guest().await;
        for _ in 0..5 {
            guess(&pupil, wrong_code(&room)).await.expect(404);
        }
        guess(&pupil, &room.code).await.expect(200);
    };
    join_all((0..60).map(pupil)).await;
}

#[tokio::test]
async fn a_lock_keeps_out_newcomers_and_not_members() {
    let server = Server::start().await;
    let ((room, members), late) = (Room::of_guests(&server, 1).await, server.guest().await);
    assert_eq!(room.order("lock").await["locked"], true);
    room.join(&late, json!({})).await.coded(403, "room_locked");
    room.join(&members[0], json!({})).await.expect(200);
    room.order("unlock").await;
    room.join(&late, json!({})).await.expect(200);
}

#[tokio::test]
async fn a_member_can_hand_over_to_one_newcomer_in_a_locked_room() {
    let server = Server::start().await;
    let (room, members) = Room::of_guests(&server, 2).await;
    room.order("lock").await;
    room.say(&members[0], "leave").await.expect(200);
    room.join(&server.guest().await, json!({})).await.coded(403, "room_locked");
    room.act(&members[1], json!({"type": "leave", "hand_over": true})).await.expect(200);
    room.newcomer(&server).await;
    room.join(&server.guest().await, json!({})).await.coded(403, "room_locked");
}

#[tokio::test]
async fn bots_are_marked_and_let_in_unless_the_host_says_no() {
    let server = Server::start().await;
    let (room, bot) = (Room::new(&server, json!({"bots": false})).await, server.guest().await);
    room.join(&bot, json!({"bot": true})).await.coded(403, "no_bots");
    room.act(&room.host, json!({"type": "allow", "bots": true})).await.expect(200);
    room.join(&bot, json!({"bot": true})).await.expect(200);
    room.newcomer(&server).await;
    assert_eq!(room.column("bot").await, json!([true, false]));
}

#[tokio::test]
async fn of_a_crowd_that_comes_at_once_two_hundred_get_in() {
    let server = Server::start().await;
    let room = Room::new(&server, json!({})).await;
    let join = async |_| room.join(&server.guest().await, json!({})).await;
    let mut answers = join_all((0..201).map(join)).await;
    answers.retain(|answer| answer.status != 200);
    assert_eq!(answers.len(), 1, "{answers:?}");
    answers[0].coded(409, "room_full");
    assert_eq!(server.database.count("members").await, 200);
}

#[tokio::test]
async fn someone_who_joins_a_finished_room_has_no_standing_until_it_starts_again() {
    let server = Server::start().await;
    let (room, _) = Room::of_guests(&server, 1).await;
    room.order("finish").await;
    let late = room.newcomer(&server).await;
    assert_eq!(room.seen_by(&late).await["you"], "m2");
    assert_eq!(room.column("id").await, json!(["m1"]));
    room.order("restart").await;
    assert_eq!(room.column("id").await, json!(["m1", "m2"]));
}
