//! Long lists take little memory.

use futures_util::future::join_all;
use serde_json::json;
use tokio::io::AsyncReadExt;

use super::{Service, at_root, connect, ga_watch_path};
use crate::harness::{Database, Table, X_WINS, http};

const GAMES: usize = 3_000;
const MOST_MEMORY_KB: u64 = 100_000;

/// What was really used. `ulimit -d` would also count addresses that the allocator only reserves.
fn peak_memory_kb(service: &Service) -> u64 {
    let path = format!("/proc/{}/status", service.process.id().unwrap());
    let status = std::fs::read_to_string(path).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse().unwrap()
}

#[tokio::test]
async fn lists_far_larger_than_memory_are_sent_while_others_play() {
    let database = Database::new().await;
    let service = Service::start(&database, "").await;
    let watch = ga_watch_path(&service.url, "p").await;
    let token = watch.split_once('=').unwrap().1;
    // JSON takes six bytes for each of these characters, so the list is 42 MB.
    let cells = json!(vec!["\u{1}".repeat(256); 9]);
    let fill = format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {GAMES})
         INSERT INTO ga_games (id, x_id, cells, cell_changes, finished, created_at, updated_at)
         SELECT n, id, '{cells}', 9, 1, 0, 0 FROM numbers, ga_users"
    );
    database.execute(&fill).await;

    let client = http().build().unwrap();
    let ask = || client.get(format!("{}/ga/games", service.url)).bearer_auth(token).send();
    let under_way = join_all([ask(), ask(), ask()]).await;
    let (x, o) = (service.guest().await, service.guest().await);
    Table::between(&x, &o).await.play(&x, &o, X_WINS).await;
    let read = async |list: reqwest::Result<reqwest::Response>| list.unwrap().text().await.unwrap();
    for list in join_all(under_way.into_iter().map(read)).await {
        assert!(list.len() > 40_000_000 && list.ends_with("]}"));
        assert_eq!(list.matches("\"cells\"").count(), GAMES + 1);
    }

    let request = format!("GET /ga/games HTTP/1.1\r\nauthorization: Bearer {token}\r\n\r\n");
    let mut never_read = Vec::new();
    for _ in 0..500 {
        never_read.push(connect(&service.url, &request).await);
    }
    never_read[0].read_u8().await.unwrap();
    for _ in 0..20 {
        Table::between(&x, &o).await.play(&x, &o, X_WINS).await;
    }
    assert_eq!(x.history().await["total"], 21);
    at_root(&service.url).get("/healthz").await.expect(200);
    let peak = peak_memory_kb(&service);
    assert!(peak < MOST_MEMORY_KB, "{peak} kB");
}
