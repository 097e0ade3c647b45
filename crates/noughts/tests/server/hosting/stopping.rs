use futures_util::StreamExt;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;

use super::{Service, connect, ga_watch, ga_watch_path, rest_of};
use crate::harness::{Database, PASSWORD, Server, Table, eventually};

/// A sign-up that the server has begun, and the body that it is waiting for.
async fn half_a_sign_up(service: &Service) -> (TcpStream, String) {
    let body = format!(r#"{{"name":"robin","password":"{PASSWORD}"}}"#);
    let head = format!(
        "POST /api/v1/accounts HTTP/1.1\r\nexpect: 100-continue\r\ncontent-length: {}\r\n\r\n",
        body.len()
    );
    let mut stream = connect(&service.url, &head).await;
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).await.unwrap();
    (stream, body)
}

#[tokio::test]
async fn a_stop_finishes_what_was_begun_and_ends_the_rest() {
    let database = Database::new().await;
    let service = Service::start(&database, "").await;
    let idle = connect(&service.url, "").await;
    let stream = ga_watch(&service.url, &ga_watch_path(&service.url, "p").await).await;
    let (mut sign_up, body) = half_a_sign_up(&service).await;

    service.signal("TERM").await;
    let address = service.url.trim_start_matches("http://");
    eventually(async || TcpStream::connect(address).await.is_err()).await;
    sign_up.write_all(body.as_bytes()).await.unwrap();
    assert!(rest_of(sign_up).await.starts_with("HTTP/1.1 201"));
    assert_eq!(rest_of(idle).await, "");
    assert_eq!(stream.text().await.unwrap(), "data: {\"heartbeat\":1}\n\n");
    assert!(service.exit().await.ends_with("Stopped\n"));
    assert_eq!(database.count("players").await, 1);
}

#[tokio::test]
async fn a_stop_asks_sockets_to_come_back() {
    let database = Database::new().await;
    let service = Service::start(&database, "").await;
    let table = Table::new(&service.guest().await, json!({})).await;
    let url = format!("{}/api/v1{}", service.url.replace("http", "ws"), table.path("/live"));
    let (socket, _) = tokio_tungstenite::connect_async(url).await.unwrap();

    service.signal("TERM").await;
    let messages: Vec<_> = socket.map(Result::unwrap).collect().await;
    let Some(Message::Close(Some(close))) = messages.last() else { panic!("{messages:?}") };
    assert_eq!(u16::from(close.code), 1012);
    assert!(service.exit().await.ends_with("Stopped\n"));
}

#[tokio::test]
async fn in_a_stop_a_move_is_confirmed_exactly_if_it_is_kept() {
    let database = Database::new().await;
    let service = Service::start(&database, "").await;
    let (x, o) = (service.guest().await, service.guest().await);
    let mut games = Vec::new();
    for _ in 0..20 {
        let table = Table::between(&x, &o).await;
        let mut socket = table.watch(&x).await;
        games.push((table, socket.next().await, socket));
    }
    for (index, (_, seen, socket)) in games.iter_mut().enumerate() {
        socket.send(json!({"type": "move", "square": "b2", "version": seen["version"]})).await;
        if index == 10 {
            service.signal("TERM").await;
        }
    }
    for (_, seen, socket) in &mut games {
        while let Some(message) = socket.try_next().await {
            *seen = message;
        }
    }
    service.exit().await;

    let server = Server::on(database.into(), &[]).await;
    for (table, seen, _) in games {
        assert_eq!(table.seen_by(&x.at(&server)).await["moves"], seen["moves"]);
    }
}

#[tokio::test]
async fn a_client_that_stalls_cannot_hold_up_a_stop() {
    let database = Database::new().await;
    let service = Service::start(&database, "").await;
    let _stalled = half_a_sign_up(&service).await;
    service.signal("INT").await;
    assert!(service.exit().await.contains("before all had finished"));
}

#[tokio::test]
async fn a_stop_leaves_one_whole_file_even_if_another_program_is_reading() {
    for is_read in [false, true] {
        let (database, copy) = (Database::sqlite(), Database::sqlite());
        let service = Service::start(&database, "").await;
        let _reader = if is_read { Some(database.reader().await) } else { None };
        service.guest().await;
        service.signal("TERM").await;
        service.exit().await;
        assert_eq!(database.files(), ["noughts.db"]);
        std::fs::copy(database.argument(), copy.argument()).unwrap();
        assert_eq!(copy.count("players").await, 1);
    }
}

#[tokio::test]
async fn a_stop_does_not_touch_a_backup_that_was_copied_over_the_file() {
    let database = Database::sqlite();
    let mut service = Service::start(&database, "").await;
    let backup = std::fs::read(database.back_up().await.argument()).unwrap();
    let guest = service.guest().await;
    std::fs::write(database.argument(), &backup).unwrap();
    guest.post("/guests", json!({})).await.expect(503);
    service.signal("TERM").await;
    assert_eq!(service.process.wait().await.unwrap().code(), Some(1));
    assert!(std::fs::read(database.argument()).unwrap() == backup);
}

#[tokio::test]
async fn closing_the_terminal_stops_it_cleanly_except_under_nohup() {
    let database = Database::new().await;
    let service = Service::start(&database, "trap '' HUP").await;
    service.signal("HUP").await;
    service.guest().await;
    service.signal("TERM").await;
    service.exit().await;

    // The tests may be under nohup themselves, and a shell cannot undo that.
    let heed = r#"set -- perl -e '$SIG{HUP} = "DEFAULT"; exec @ARGV' "$@""#;
    let service = Service::start(&database, heed).await;
    service.signal("HUP").await;
    assert!(service.exit().await.ends_with("Stopped\n"));
}
