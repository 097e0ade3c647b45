use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use super::{User, joined_game, refused, start, stranger};
use crate::harness::{Database, Server, assert_has};

#[tokio::test]
async fn a_game_has_the_fields_of_every_generation() {
    let server = start().await;
    let ann = User::new(&server, "ann@a.test").await;
    let game = ann.http.send(Method::POST, "/games", "{ unread").await.expect(201)["game"].take();
    let (id, time) = (&game["id"], &game["createdAt"]);
    let mut expected = json!({"id": id, "_id": id.to_string(), "cells": vec![""; 9], "over": false,
        "player_x": {"id": ann.id, "email": "ann@a.test"}, "player_o": null,
        "owner": ann.id.to_string(), "createdAt": time, "updatedAt": time, "__v": 0});
    assert_eq!(game, expected);
    assert_eq!(ann.http.get("/games").await.expect(200), json!({"games": [game]}));
    expected["0"] = game.clone();
    assert_eq!(ann.show(&format!("/games/{id}")).await, expected);
}

#[tokio::test]
async fn the_list_holds_games_made_and_joined_in_order() {
    let server = start().await;
    let (joined, ann, bob) = joined_game(&server).await;
    let (own, _) = (bob.create().await, ann.create().await);
    bob.patch(&own, "game[over]=true").await.expect(200);
    for (query, games) in [
        ("", vec![&*joined, &*own]),
        ("?over=", vec![&*joined, &*own]),
        ("/?over=true&_=1", vec![&*own]),
        ("?over=0", vec![&*joined]),
    ] {
        assert_eq!(bob.list(query).await, games, "{query}");
    }
}

#[tokio::test]
async fn there_is_no_referee() {
    let server = start().await;
    let (game, ann, _) = joined_game(&server).await;
    for (sent, value, over, changes) in [
        (json!({"cell": {"index": 8, "value": "X"}}), "X", false, 1),
        (json!({"cell": {"index": "8", "value": "X"}, "over": 1}), "X", true, 1),
        (json!({"cell": {"index": 8, "value": " \0<b>\n"}, "over": ""}), " \0<b>\n", true, 2),
        (json!({"cell": {"index": 8, "value": 7}, "over": "no"}), "7", true, 3),
        (json!({"cell": {"index": 8, "value": false}}), "false", true, 4),
        (json!({"over": "false", "cell": null}), "false", false, 4),
        (json!({"cell": {"index": 8, "value": null}}), "", false, 5),
        (json!({"cell": {"index": 8}}), "", false, 5),
    ] {
        let expected =
            json!({"cells": ["", "", "", "", "", "", "", "", value], "over": over, "__v": changes});
        let answer = ann.http.send(Method::PUT, &game, json!({"game": sent})).await;
        assert_has(&answer.expect(200)["game"], expected.clone());
        assert_has(&ann.show(&game).await, expected);
    }
}

#[tokio::test]
async fn a_refused_write_changes_nothing() {
    let server = start().await;
    let (game, ann, _) = joined_game(&server).await;
    ann.write(&game, 0, &"é".repeat(128)).await.expect(200);
    let before = ann.show(&game).await;
    let indexes = [json!(9), json!(-1), json!(1.5), json!(""), json!("one"), json!(null)];
    let values = [json!("x".repeat(257)), json!(["x"]), json!({"a": "x"})];
    let cells = indexes.map(|index| json!({"index": index, "value": "x"})).into_iter();
    for cell in cells.chain(values.map(|value| json!({"index": 0, "value": value}))) {
        refused(ann.patch(&game, json!({"game": {"cell": cell, "over": true}})).await, 400);
    }
    assert_eq!(ann.show(&game).await, before);
}

#[tokio::test]
async fn markup_never_passes_between_players() {
    let server = start().await;
    let (game, ann, bob) = joined_game(&server).await;
    for value in ["<b>", "a b", "\"", "&amp;", "\u{9f}", "seventeen_letters"] {
        refused(bob.write(&game, 0, value).await, 400);
    }
    bob.write(&game, 0, "🐙é_-9").await.expect(200);
    assert_eq!(ann.write(&game, 1, "<img>").await.expect(200)["game"]["cells"][1], "<img>");
    let seen = bob.show(&game).await;
    assert_eq!(seen["cells"], json!(["🐙é_-9", "?", "", "", "", "", "", "", ""]));
    assert_eq!(seen["0"]["cells"], seen["cells"]);
}

#[tokio::test]
async fn anothers_game_looks_like_none_and_only_the_owner_deletes() {
    let server = start().await;
    let (game, ann, bob) = joined_game(&server).await;
    let eve = User::new(&server, "eve").await;
    let none = refused(bob.http.delete(&game).await, 404);
    for path in [&game, "/games/1", "/games/undefined", "/games/99999999999999999999"] {
        assert_eq!(refused(eve.http.get(path).await, 404), none);
        assert_eq!(refused(eve.write(path, 0, "<x>").await, 404), none);
        assert_eq!(refused(eve.http.delete(path).await, 404), none);
    }
    assert!(eve.list("").await.is_empty());
    assert_eq!(ann.show(&game).await["__v"], 0);
    ann.http.delete(&game).await.expect(204);
    assert!(bob.list("").await.is_empty());
}

#[tokio::test]
async fn writes_at_once_all_survive_a_crash() {
    let mut server = start().await;
    // Only PostgreSQL can have a second node.
    let other = match *server.database {
        Database::Sqlite(_) => None,
        Database::Postgres { .. } => Some(Server::on(server.database.clone(), &["--ga-api"]).await),
    };
    let (_, ann, _) = joined_game(&server).await;
    let twins = [ann, User::sign_in(other.as_ref().unwrap_or(&server), "ann@a.test").await];
    let games = join_all((0..10).map(|n| twins[n % 2].create())).await;
    let writes = games.iter().flat_map(|game| (0..9).map(move |index| (game, index)));
    for answer in join_all(writes.map(|(game, n)| twins[n % 2].write(game, n, "x"))).await {
        answer.expect(200);
    }

    drop(other);
    server.restart().await;
    let [mut ann, _] = twins;
    ann.http.api = stranger(&server).api;
    assert_eq!(ann.list("").await.len(), 11);
    for game in games {
        assert_has(&ann.show(&game).await, json!({"cells": vec!["x"; 9], "__v": 9}));
    }
}

#[tokio::test]
async fn an_account_has_room_for_so_many_games() {
    let server = start().await;
    let (joined, ann, bob) = joined_game(&server).await;
    let open = ann.create().await;
    let fill = "UPDATE ga_users SET games = games + 19999 WHERE email = 'bob'";
    server.database.execute(fill).await;
    refused(bob.http.send(Method::POST, "/games", "").await, 429);
    refused(bob.join(&open).await, 429);
    ann.http.delete(&joined).await.expect(204);
    bob.join(&open).await.expect(200);
}
