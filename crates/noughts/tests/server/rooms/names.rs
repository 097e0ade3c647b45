use std::collections::HashSet;

use noughts_engine::Board;
use noughts_table::room::{self, Names, Newcomer, Settings};
use serde_json::{Value, json};

use crate::harness::{Room, Server};

/// The tag and the names of each language that has any.
fn languages() -> Vec<(String, Names)> {
    let read = |file: std::io::Result<std::fs::DirEntry>| {
        let path = file.unwrap().path();
        let messages: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).ok()?;
        let list = |key: &str| {
            Some(messages[key].as_str()?.split('|').map(|it| it.trim().into()).collect())
        };
        let names = Names { patterns: list("names.patterns")?, animals: list("names.animals")? };
        Some((path.file_stem()?.to_str()?.into(), names))
    };
    let languages: Vec<_> = std::fs::read_dir("web/languages").unwrap().filter_map(read).collect();
    assert!(!languages.is_empty());
    languages
}

#[test]
fn each_language_can_name_a_full_room() {
    let (board, clock) = (Board::CLASSIC, Settings::usual_clock(Board::CLASSIC));
    let settings =
        Settings { board, clock, minutes: 1, allows_typed_names: false, allows_bots: true };
    for (tag, names) in &languages() {
        let mut room = room::Room::new(settings);
        for seed in 0..200 {
            let admitted =
                room.admit(Newcomer { typed: None, is_bot: false, names }, false, 0, seed);
            assert!(admitted.is_ok(), "{tag} has only {seed} names");
        }
    }
}

#[tokio::test]
async fn a_made_up_name_is_in_the_language_asked_for() {
    let server = Server::start().await;
    for (tag, Names { patterns, animals }) in languages() {
        let room = Room::new(&server, json!({})).await;
        let (asker, browser) = (server.guest().await, server.guest().await);
        room.join(&asker.with("accept-language", "de"), json!({"language": tag})).await.expect(200);
        room.join(&browser.with("accept-language", &tag), json!({})).await.expect(200);
        let named = |pattern: &String| {
            Vec::from_iter(animals.iter().map(|it| pattern.replace("{{animal}}", it)))
        };
        let all: HashSet<_> = patterns.iter().flat_map(named).collect();
        let names: HashSet<String> = serde_json::from_value(room.column("name").await).unwrap();
        assert!(names.len() == 2 && names.is_subset(&all), "{tag}: {names:?}");
    }
}

#[tokio::test]
async fn typed_names_count_only_if_the_host_allows_them() {
    let server = Server::start().await;
    let room = Room::new(&server, json!({})).await;
    let (early, ann, twin) = (server.guest().await, server.guest().await, server.guest().await);
    let typed = json!({"player": {"name": "Ann", "symbol": "★"}});
    let seen = room.join(&early, typed.clone()).await.expect(200).to_string();
    assert!(!seen.contains("Ann") && !seen.contains('★'), "{seen}");

    room.act(&room.host, json!({"type": "allow", "typed_names": true})).await.expect(200);
    room.join(&ann, typed).await.expect(200);
    room.join(&twin, json!({"player": {"name": " aNN "}})).await.coded(409, "name_taken");
    room.join(&twin, json!({"player": {"name": "Bo"}})).await.expect(200);
    room.act(&early, json!({"type": "rename", "member": "m1", "name": "Cy"})).await.expect(200);
    assert_eq!(room.column("name").await, json!(["Cy", "Ann", "Bo"]));
    assert_eq!(room.column("symbol").await[1], "★");
}

#[tokio::test]
async fn the_host_can_replace_a_name_or_have_a_name_and_symbol_made_up() {
    let server = Server::start().await;
    let room = Room::new(&server, json!({"typed_names": true})).await;
    let typed = json!({"player": {"name": "Rude", "symbol": "💩"}});
    room.join(&server.guest().await, typed).await.expect(200);
    let rename = async |name: Value| {
        room.act(&room.host, json!({"type": "rename", "member": "m1", "name": name})).await
    };
    assert_eq!(rename(" ".into()).await.expect(422)["reason"], "empty_name");
    assert_eq!(rename("Ann".into()).await.expect(200)["members"][0]["name"], "Ann");
    let member = rename(Value::Null).await.expect(200)["members"][0].take();
    assert!(member["name"] != "Ann" && member["symbol"] != "💩", "{member}");
}

#[tokio::test]
async fn a_new_name_reaches_the_round_in_play_and_its_record() {
    let server = Server::start().await;
    let (room, round) = Room::in_play(&server).await;
    round.play("b2").await;
    let (before, member) = (round.seen().await, room.seen_by(&round.o).await["you"].take());
    room.act(&room.host, json!({"type": "rename", "member": member, "name": "Ann"}))
        .await
        .expect(200);
    let seen = round.seen().await;
    assert_eq!(seen["players"]["o"]["name"], "Ann");
    assert_eq!(seen["position_version"], before["position_version"]);
    round.table.say(&round.o, "resign").await.expect(200);
    assert_eq!(round.x.history().await["games"][0]["opponent"]["name"], "Ann");
}
