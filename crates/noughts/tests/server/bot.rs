use futures_util::future::join;
use serde_json::json;

use crate::harness::{Server, Table};

#[path = "../../examples/bot.rs"]
#[expect(dead_code, reason = "its `main` only reads the link")]
mod example;

#[tokio::test]
async fn the_example_bot_joins_by_link_and_plays_a_series() {
    let server = Server::start().await;
    let host = server.guest().await;
    let table = Table::new(&host, json!({})).await;
    let mut socket = table.watch(&host).await;
    let link = socket.next().await["url"].as_str().unwrap().to_owned();

    let series = async {
        loop {
            let seen = socket.next().await;
            let over = seen["status"] == "won" || seen["status"] == "drawn";
            if seen["turn"] == "x" {
                let moves = seen["moves"].as_array().unwrap();
                let mut squares = noughts_engine::Board::CLASSIC.squares().map(|it| json!(it));
                let square = squares.find(|square| !moves.contains(square));
                socket
                    .send(json!({"type": "move", "square": square, "version": seen["version"]}))
                    .await;
            } else if over && seen["round"] == 3 {
                return table.say(&host, "leave").await.expect(200);
            } else if over && seen["rematch"]["x"] == false {
                socket.send(json!({"type": "rematch"})).await;
            }
        }
    };
    let (played, last) = join(example::play(&link), series).await;
    played.unwrap();
    assert_eq!(last["players"]["o"]["name"], "Bot");
    assert_eq!(host.get("/games?status=finished").await.body["total"], 3);
}
