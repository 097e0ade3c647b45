//! A write is on disk before anyone is told. A kill cannot show that: the system's cache outlives it.

use std::sync::Arc;

use serde_json::json;

use crate::harness::{DRAW, Database, Server, Table};

/// The database's own default is not to wait for the disk.
const HASTE: &str = "DO $$ BEGIN
    EXECUTE format('ALTER DATABASE %I SET synchronous_commit = off', current_database());
    END $$";
/// Notes how far PostgreSQL's log had got with each change to a table. It slows the change, so
/// that an answer that didn't wait comes first.
const NOTE_CHANGES: &str = "
    CREATE TABLE changes (place pg_lsn);
    CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN
        PERFORM pg_sleep(0.2);
        INSERT INTO changes VALUES (pg_current_wal_insert_lsn());
        RETURN NULL;
        END';
    CREATE TRIGGER note AFTER UPDATE ON tables FOR EACH ROW EXECUTE FUNCTION note()";

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgresql_syncs_its_log_before_each_answer() {
    let database = Arc::new(Database::postgres().await);
    assert_eq!(database.count("pg_settings WHERE name = 'fsync' AND setting = 'on'").await, 1);
    database.execute(HASTE).await;
    let server = Server::on(database.clone(), &[]).await;
    let (table, x, o) = Table::of_guests(&server).await;
    database.execute(NOTE_CHANGES).await;

    let (mut socket, mut spectator) = (table.watch(&x).await, table.watch(&server.visitor()).await);
    for (square, version) in DRAW.split(' ').zip(1..) {
        let check = async || {
            let synced = database.count("changes WHERE place < pg_current_wal_flush_lsn()").await;
            assert_eq!(synced, version, "{square} was announced before it was on disk");
        };
        let answered = async {
            let action = json!({"type": "move", "square": square, "version": version});
            if version % 2 == 1 {
                socket.send(action).await;
                socket.until("version", version + 1).await;
            } else {
                table.act(&o, action).await.expect(200);
            }
            check().await;
        };
        let announced = async {
            spectator.until("version", version + 1).await;
            check().await;
        };
        tokio::join!(answered, announced);
    }
}
