use serde_json::json;

use super::{at_root, connect, rest_of};
use crate::harness::{Server, Table, Visitor, noughts};

#[tokio::test]
async fn the_prefix_may_be_left_on_or_taken_off() {
    let server = Server::with(&["--public-url", "https://example.org/games/noughts"]).await;
    for base in [server.url.clone(), format!("{}/games/noughts", server.url)] {
        assert!(at_root(&base).get("/").await.expect(200).to_string().contains("b2, empty"));
        let visitor = Visitor::new(&base);
        let host = visitor.with_token_from(visitor.post("/guests", json!({})).await);
        let table = Table::new(&host, json!({})).await;
        let link = format!("https://example.org/games/noughts/?t={}", table.id);
        assert_eq!(table.watch(&host).await.next().await["url"], link);
    }
    at_root(&server.url).get("/games/noughtsapi/v1/me").await.expect(404);

    let request = "GET /games/noughts?t=abc HTTP/1.1\r\nconnection: close\r\n\r\n";
    let answer = rest_of(connect(&server.url, request).await).await;
    assert!(answer.contains("location: /games/noughts/?t=abc\r\n"), "{answer}");
}

#[tokio::test]
async fn a_prefix_that_looks_like_a_route_is_refused() {
    let run = noughts().args(["--public-url", "https://example.org/ga"]).output().await.unwrap();
    assert!(String::from_utf8(run.stderr).unwrap().contains("choose another path"));
}
