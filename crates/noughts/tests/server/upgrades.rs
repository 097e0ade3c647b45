//! A node of this release, beside a newer one.

use serde_json::json;

use crate::harness::{Server, Table};

#[tokio::test]
async fn a_node_stops_writing_once_a_newer_one_has_migrated() {
    let server = Server::start().await;
    let (table, x, _) = Table::of_guests(&server).await;
    let migration = "INSERT INTO _sqlx_migrations
        SELECT 999, '', installed_on, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
    server.database.execute(migration).await;

    table.mark(&x, "b2").await.expect(503);
    let mut visitor = server.visitor();
    visitor.post("/guests", json!({})).await.expect(503);
    visitor.api = server.url.clone();
    visitor.get("/healthz").await.expect(503);
    assert!(server.log().contains("a newer version of noughts"), "{}", server.log());
    assert_eq!(server.database.count("players").await, 2);
}

#[tokio::test]
async fn a_table_in_a_newer_format_is_left_as_it_is() {
    let mut server = Server::start().await;
    let (table, x, _) = Table::of_guests(&server).await;
    let newer = r#"UPDATE tables SET state = replace(state, '"format":', '"format":9')"#;
    server.database.execute(newer).await;
    server.restart().await;
    table.say(&x.at(&server), "resign").await.expect(503);
    assert_eq!(server.database.count("tables WHERE phase = 'playing'").await, 1);
}
