use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{User, joined_game, refused, start};
use crate::harness::{PATIENCE, Server, http};

struct Stream {
    response: reqwest::Response,
    unread: String,
}

impl Stream {
    async fn open(user: &User, game: &str, timeout: u32) -> Stream {
        let url = format!("{}{game}/watch?token={}&timeout={timeout}", user.http.api, user.token);
        let client = http().timeout(PATIENCE).build().unwrap();
        let response = client.get(url).send().await.unwrap();
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        assert_eq!(response.headers()["cache-control"], "no-cache");
        assert_eq!(response.headers()["access-control-allow-origin"], "*");
        let mut stream = Stream { response, unread: String::new() };
        assert_eq!(stream.next().await, Some(json!({"heartbeat": 1})));
        stream
    }

    async fn next(&mut self) -> Option<Value> {
        while !self.unread.contains("\n\n") {
            self.unread += str::from_utf8(&self.response.chunk().await.unwrap()?).unwrap();
        }
        let event: String = self.unread.drain(..self.unread.find("\n\n")? + 2).collect();
        Some(serde_json::from_str(event.strip_prefix("data: ").unwrap()).unwrap())
    }

    /// The next change, without its times.
    async fn change(&mut self) -> Value {
        let mut game = self.next().await.unwrap()["game"].take();
        let fields = game.as_object_mut().unwrap();
        assert_eq!(fields.remove("updated_at").unwrap()[1], fields.remove("updatedAt").unwrap());
        game
    }
}

#[tokio::test]
async fn each_change_reaches_every_stream_as_its_player_may_see_it() {
    let server = start().await;
    let (ann, bob) = (User::new(&server, "ann").await, User::new(&server, "bob").await);
    let game = ann.create().await;
    let mut anns = Stream::open(&ann, &game, 600).await;
    bob.join(&game).await.expect(200);
    assert_eq!(anns.change().await, json!({"player_o_id": [null, bob.id]}));
    let mut bobs = Stream::open(&bob, &game, 600).await;

    bob.join(&game).await.expect(200);
    ann.write(&game, 0, "").await.expect(200);
    ann.patch(&game, "game[cell][index]=0&game[cell][value]=<x>&game[over]=1").await.expect(200);
    bob.patch(&game, "game[over]=false").await.expect(200);
    for (stream, value) in [(&mut anns, "<x>"), (&mut bobs, "?")] {
        let cells = json!([vec![""; 9], [value, "", "", "", "", "", "", "", ""]]);
        let cell = json!({"index": 0, "value": value});
        let expected = json!({"cells": cells, "cell": cell, "over": [false, true]});
        assert_eq!(stream.change().await, expected);
        assert_eq!(stream.change().await, json!({"over": [true, false]}));
    }
}

#[tokio::test]
async fn writes_made_at_once_arrive_in_the_order_they_were_stored() {
    let server = start().await;
    let (game, ann, bob) = joined_game(&server).await;
    let mut stream = Stream::open(&bob, &game, 600).await;
    let values: Vec<_> = (0..45).map(|n| n.to_string()).collect();
    join_all(values.iter().enumerate().map(|(n, value)| ann.write(&game, n % 9, value))).await;
    let mut cells = json!(vec![""; 9]);
    for _ in values {
        let mut change = stream.change().await;
        assert_eq!(change["cells"][0], cells);
        cells = change["cells"][1].take();
    }
    assert_eq!(bob.show(&game).await["cells"], cells);
}

#[tokio::test]
async fn a_stream_ends_with_its_time_its_token_or_its_game() {
    let server = start().await;
    let (game, ann, bob) = joined_game(&server).await;
    let elsewhere = User::sign_in(&server, "ann@a.test").await;
    let mut brief = Stream::open(&ann, &game, 0).await;
    assert_eq!(brief.next().await, Some(json!({"timeout": "watch timed out"})));
    assert_eq!(brief.next().await, None);

    let mut streams =
        join_all([&ann, &bob, &elsewhere].map(|it| Stream::open(it, &game, 600))).await;
    bob.http.delete("/sign-out").await.expect(204);
    ann.patch("/change-password", "passwords[old]=p&passwords[new]=q").await.expect(204);
    ann.write(&game, 0, "x").await.expect(200);
    ann.http.delete(&game).await.expect(204);
    assert_eq!(streams[0].change().await["cell"]["value"], "x");
    for stream in &mut streams {
        assert_eq!(stream.next().await, None);
    }
}

#[tokio::test]
async fn only_a_player_may_watch_and_no_token_is_logged() {
    let server = Server::with(&["--ga-api", "--log", "trace"]).await;
    let (game, ann, _) = joined_game(&server).await;
    let eve = User::new(&server, "eve").await;
    let watch = async |token| ann.http.get(&format!("{game}/watch?token={token}")).await;
    refused(watch("undefined").await, 401);
    refused(watch(&eve.token).await, 404);
    Stream::open(&ann, &game, 600).await;
    ann.patch(&game, "game[over]=true").await.expect(200);
    refused(watch(&ann.token).await, 404);
    server.database.execute("DROP TABLE ga_games").await;
    refused(watch(&ann.token).await, 503);
    let log = server.log();
    assert!(log.contains("The database failed") && !log.contains(&ann.token), "{log}");
}

mod postgres {
    use super::*;
    use crate::postgres::{cut_links, two_nodes};

    #[tokio::test]
    #[ignore = "needs PostgreSQL"]
    async fn events_of_any_size_reach_every_node_in_order_or_end_the_stream() {
        let (one, two) = two_nodes().await;
        let (game, ann, _) = joined_game(&one).await;
        let twins = [ann, User::sign_in(&two, "ann@a.test").await];
        let mut stream = Stream::open(&twins[1], &game, 600).await;

        // Each of these characters takes six bytes in JSON.
        let value = "\u{1}".repeat(250) + "é";
        join_all((0..9).map(|index| twins[index % 2].write(&game, index, &value))).await;
        let mut cells = json!(vec![""; 9]);
        for _ in 0..9 {
            let mut change = stream.change().await;
            assert_eq!(change["cells"][0], cells);
            cells = change["cells"][1].take();
        }
        assert_eq!(cells, json!(vec![value; 9]));

        cut_links(&one.database).await;
        assert_eq!(stream.next().await, None);
        let mut stream = Stream::open(&twins[1], &game, 600).await;
        let elsewhere =
            twins[0].http.with("authorization", &format!("Token token={}", twins[1].token));
        elsewhere.delete("/sign-out").await.expect(204);
        assert_eq!(stream.next().await, None);
    }

    #[tokio::test]
    #[ignore = "needs PostgreSQL"]
    async fn a_node_that_stops_cleanly_ends_no_stream_of_another() {
        let (one, two) = two_nodes().await;
        let (game, ann, _) = joined_game(&two).await;
        let mut stream = Stream::open(&ann, &game, 600).await;
        one.stop().await;
        // Long enough for a silent node to be given up for dead.
        tokio::time::sleep(std::time::Duration::from_secs(5)).await;
        ann.write(&game, 0, "x").await;
        assert_eq!(stream.change().await["cells"][1][0], "x");
    }
}
