//! Making a room, and what its host can do with it.

use serde_json::{Value, json};

use crate::harness::{Room, Server, Socket, X_WINS, assert_has, eventually};

#[tokio::test]
async fn a_room_has_good_defaults_and_is_described_in_full() {
    let server = Server::start().await;
    server.visitor().post("/rooms", json!({})).await.coded(401, "signed_out");
    let room = Room::new(&server, Value::Null).await;
    let seen = room.seen_by(&room.host).await;
    let defaults = json!({
        "status": "waiting", "board": "classic", "clock": {"move_seconds": 15}, "minutes": 10,
        "left_ms": 600_000, "locked": false, "typed_names": false, "bots": true, "host": true,
        "you": null, "table": null, "members": [], "boards": [],
        "url": format!("{}/?r={}", server.url, room.id),
    });
    assert_has(&seen, defaults);
    let picture = room.host.get(&room.path("/qr.svg")).await.expect(200);
    assert!(picture.as_str().unwrap().contains("<svg"));

    let description = server.visitor().get("/openapi.json").await.expect(200);
    let fields = |json: &Value| json.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    let parts = description["components"]["schemas"]["Room"]["allOf"].as_array().unwrap().iter();
    let mut described: Vec<_> = parts.flat_map(|part| fields(&part["properties"])).collect();
    described.sort();
    assert_eq!(described, fields(&seen));
}

#[tokio::test]
async fn the_host_s_choices_reach_the_tables() {
    let server = Server::start().await;
    let clock = json!({"seconds": 3600, "increment": 5});
    let room = Room::new(&server, json!({"board": "gomoku", "clock": clock, "minutes": 240})).await;
    room.join(&room.host, json!({})).await.expect(200);
    let members = [room.host.clone(), room.newcomer(&server).await];
    room.order("start").await;
    let table = room.rounds(&members, 1).await[0].seen().await;
    assert_has(&table, json!({"board": "gomoku", "room": room.id, "turn": "x"}));
    assert_has(&table["clock"], clock);
    for minutes in [0, 241] {
        room.host.post("/rooms", json!({"minutes": minutes})).await.refused(422, "1 to 240");
    }
}

#[tokio::test]
async fn members_cannot_act_as_the_host_and_strangers_see_nothing() {
    let server = Server::start().await;
    let ((room, round), stranger) = (Room::in_play(&server).await, server.guest().await);
    for action in [
        "start", "pause", "resume", "finish", "restart", "lock", "unlock", "allow", "remove",
        "rename",
    ] {
        let action = json!({"type": action, "member": "m1", "name": "Ann"});
        room.act(&round.x, action.clone()).await.coded(403, "not_host");
        room.act(&stranger, action).await.coded(404, "no_such_room");
    }
    for rest in ["", "/qr.svg", "/results.csv"] {
        stranger.get(&room.path(rest)).await.coded(404, "no_such_room");
        server.visitor().get(&room.path(rest)).await.coded(401, "signed_out");
    }
    for (visitor, status) in [(&stranger, 404), (&server.visitor(), 401)] {
        assert_eq!(Socket::at(visitor, &room.path("/live")).await.unwrap_err(), Some(status));
    }
    round.x.get(&room.path("/results.csv")).await.coded(403, "not_host");
    assert_eq!(room.seen_by(&round.x).await["boards"], json!([]));
    assert_eq!(round.table.seen_by(&stranger).await["room"], Value::Null);

    assert_eq!(stranger.get("/rooms").await.expect(200), json!({"rooms": []}));
    for visitor in [&room.host, &round.x] {
        let listed = json!({"rooms": [{"id": room.id, "code": room.code}]});
        assert_eq!(visitor.get("/rooms").await.expect(200), listed);
    }
}

#[tokio::test]
async fn an_action_that_makes_no_sense_is_explained() {
    let server = Server::start().await;
    let (room, _) = Room::of_guests(&server, 1).await;
    room.say(&room.host, "pause").await.coded(409, "wrong_status");
    room.say(&room.host, "leave").await.coded(404, "no_such_member");
    room.say(&room.host, "dance").await.refused(422, "expected one of");
    room.say(&room.host, "remove").await.refused(422, "member");
    room.act(&room.host, json!({"type": "remove", "member": "Ann"})).await.refused(422, "like m3");
    for action in ["remove", "rename"] {
        let action = json!({"type": action, "member": "m2"});
        room.act(&room.host, action).await.coded(404, "no_such_member");
    }
    room.order("FINISH").await;
    room.say(&room.host, "start").await.coded(409, "wrong_status");
}

#[tokio::test]
async fn a_pause_stops_every_clock_and_all_pairing() {
    let server = Server::start().await;
    let (room, round) = Room::in_play(&server).await;
    let left = room.order("pause").await["left_ms"].take();
    let clock = round.seen().await["clock"].take();
    assert_eq!(clock["running"], Value::Null);
    let late = [room.newcomer(&server).await, room.newcomer(&server).await];
    server.database.pass_play(7200).await;
    assert_has(&room.order("pause").await, json!({"status": "paused", "left_ms": left}));
    assert_eq!(room.seen_by(&late[0]).await["table"], Value::Null);
    let seen = round.table.watch(&round.o).await.next().await;
    assert_has(&seen, json!({"clock": clock, "abandon_ms": null}));
}

#[tokio::test]
async fn play_goes_on_after_a_pause() {
    let server = Server::start().await;
    let (room, round) = Room::in_play(&server).await;
    room.order("pause").await;
    let late = [room.newcomer(&server).await, room.newcomer(&server).await];
    assert_eq!(room.order("resume").await["status"], "playing");
    assert_eq!(round.seen().await["clock"]["running"], "x");
    room.rounds(&late, 1).await;
}

#[tokio::test]
async fn a_pause_reaches_the_tables_even_if_a_crash_comes_between() {
    let mut server = Server::start().await;
    let (room, round) = Room::in_play(&server).await;
    server.database.execute("CREATE TABLE running AS SELECT state, alarm FROM tables").await;
    room.order("pause").await;
    let database = server.kill().await;
    database.execute("UPDATE tables SET (state, alarm) = (SELECT state, alarm FROM running)").await;
    server = Server::on(database, &[]).await;
    let x = round.x.at(&server);
    eventually(async || round.table.seen_by(&x).await["clock"]["running"].is_null()).await;
}

#[tokio::test]
async fn finishing_abandons_the_rounds_in_play_and_the_same_class_can_start_again() {
    let server = Server::start().await;
    let (room, members) = Room::of_guests(&server, 4).await;
    room.order("start").await;
    let rounds = room.rounds(&members, 2).await;
    rounds[0].play(X_WINS).await;
    room.say(&room.host, "restart").await.coded(409, "wrong_status");
    assert_has(&room.order("finish").await, json!({"status": "over", "boards": []}));
    assert_eq!(rounds[1].seen().await["status"], "abandoned");
    assert_eq!(room.seen_by(&rounds[1].x).await["table"], Value::Null);
    assert_eq!(room.column("points").await, json!([2, 0, 0, 0]));

    let afresh = json!({"status": "waiting", "left_ms": 600_000, "code": room.code});
    assert_has(&room.order("restart").await, afresh);
    room.order("start").await;
    room.rounds(&members, 2).await;
    assert_eq!(room.column("points").await, json!([0, 0, 0, 0]));
}

#[tokio::test]
async fn a_room_expires_with_its_code_and_its_tables_but_not_its_games() {
    let server = Server::start().await;
    let (room, round) = Room::in_play(&server).await;
    round.play(X_WINS).await;
    room.order("finish").await;
    let socket = room.watch(&round.x).await;
    server.database.pass_days(1).await;
    socket.dismissed("no such room").await;
    room.join(&server.guest().await, json!({})).await.coded(404, "no_such_room");
    room.host.get(&room.path("")).await.coded(404, "no_such_room");
    for table in ["rooms", "members", "tables"] {
        eventually(async || server.database.count(table).await == 0).await;
    }
    assert_eq!(round.x.history().await["totals"]["wins"], 1);
}
