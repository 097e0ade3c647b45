use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::sleep;

use crate::harness::{Room, Server};

#[tokio::test]
async fn each_result_counts_once_wherever_a_crash_falls() {
    const PAIRS: usize = 8;
    let mut server = Server::start().await;
    let (mut room, members) = Room::of_guests(&server, 2 * PAIRS).await;
    room.order("start").await;
    let rounds = room.rounds(&members, PAIRS).await;
    // Or the winners would be paired again.
    room.order("pause").await;
    join_all(rounds.iter().map(|round| round.play("b2"))).await;
    for (delay, round) in (0..).step_by(3).zip(&rounds) {
        let (loser, path) = (round.o.at(&server), round.table.path("/actions"));
        let resign = json!({"type": "resign", "id": "once"});
        let crash = async {
            sleep(Duration::from_millis(delay)).await;
            server.restart().await;
        };
        let _ =
            tokio::join!(loser.try_send(reqwest::Method::POST, &path, resign.to_string()), crash);
        round.table.act(&round.o.at(&server), resign).await.expect(200);
    }
    room.host = room.host.at(&server);
    assert_eq!(room.column("wins").await, json!([[1; PAIRS], [0; PAIRS]].concat()));
    assert_eq!(room.column("losses").await, json!([[0; PAIRS], [1; PAIRS]].concat()));
    assert_eq!(server.database.count("games").await, 2 * PAIRS as i64);
}

#[tokio::test]
async fn names_stay_text_in_a_spreadsheet() {
    let server = Server::start().await;
    let room = Room::new(&server, json!({"typed_names": true})).await;
    for (name, symbol) in [("=1+1", "+"), ("007", "@"), (".5", "7"), ("Zoë, \"Z\"", "★")] {
        let typed = json!({"player": {"name": name, "symbol": symbol}});
        room.join(&server.guest().await, typed).await.expect(200);
    }
    let file = room.host.get(&room.path("/results.csv")).await;
    assert_eq!(file.headers["content-type"], "text/csv; charset=utf-8");
    assert_eq!(
        file.expect(200).as_str().unwrap().split_terminator("\r\n").collect::<Vec<_>>(),
        [
            "\u{feff}place,name,symbol,points,wins,draws,losses,bot",
            r#"1,"'=1+1","'+",0,0,0,0,"false""#,
            r#"1,"'007","'@",0,0,0,0,"false""#,
            r#"1,"'.5","'7",0,0,0,0,"false""#,
            r#"1,"Zoë, ""Z""","★",0,0,0,0,"false""#,
        ]
    );
}
