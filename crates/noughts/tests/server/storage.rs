use futures_util::future::{join, join_all};
use serde_json::json;

use crate::harness::{Database, PASSWORD, Server, Table, assert_has, complaint};

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_first_run_makes_a_private_file_and_says_where() {
    use std::os::unix::fs::PermissionsExt;
    use std::process::Stdio;

    use tokio::io::{AsyncBufReadExt, BufReader};

    use crate::harness::noughts;

    let home = tempfile::TempDir::new().unwrap();
    let data = home.path().join("50% of #1?");
    let mut command = noughts();
    command.args(["--port", "0"]).env("XDG_DATA_HOME", &data).stdout(Stdio::null());
    let mut server = command.stderr(Stdio::piped()).spawn().unwrap();
    let log =
        BufReader::new(server.stderr.take().unwrap()).lines().next_line().await.unwrap().unwrap();

    let folder = data.join("noughts");
    assert!(log.contains(folder.join("noughts.db").to_str().unwrap()), "{log}");
    for file in ["", "noughts.db", "noughts.db-wal", "noughts.db-shm"] {
        assert_eq!(folder.join(file).metadata().unwrap().permissions().mode() & 0o077, 0, "{file}");
    }
}

#[tokio::test]
async fn secrets_are_stored_only_as_hashes_and_never_logged() {
    let server = Server::with(&["--log", "debug"]).await;
    let welcome = server.visitor().sign_up("robin", PASSWORD).await.expect(201);
    let token = welcome["token"].as_str().unwrap();
    let hashed = "players WHERE password_hash LIKE '$argon2id$v=19$m=19456,t=2,p=1$%'";
    assert_eq!(server.database.count(hashed).await, 1);
    assert_eq!(server.database.count(&format!("sessions WHERE token_hash <> '{token}'")).await, 1);
    assert!(!server.log().contains(token) && !server.log().contains(PASSWORD));
}

#[tokio::test]
async fn a_newer_or_foreign_database_is_refused() {
    let newer = Server::start().await.database.clone();
    let migration = "INSERT INTO _sqlx_migrations
        SELECT 999, '', installed_on, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
    newer.execute(migration).await;
    let foreign = Database::new().await;
    foreign.execute("CREATE TABLE recipes (name TEXT)").await;
    for (database, cause) in [(&*newer, "newer version of noughts"), (&foreign, "another program")]
    {
        let message = complaint(&["--port", "0", "--database", &database.argument()]).await;
        assert!(message.contains(cause), "{message}");
    }
}

#[tokio::test]
async fn a_failed_write_leaves_nothing_spoils_no_other_and_is_recovered_from() {
    let mut server = Server::start().await;
    let (table, x, o) = Table::of_guests(&server).await;
    table.play(&x, &o, "a1 a2 b1 b2").await;
    let mut socket = table.watch(&o).await;
    let before = socket.next().await;

    // The winning move writes the table, and then fails to write the history.
    server.database.execute("ALTER TABLE games RENAME TO mislaid").await;
    let losers = join_all((0..10).map(|_| table.mark(&x, "c1")));
    let (losers, _guests) = join(losers, join_all((0..30).map(|_| server.guest()))).await;
    for answer in losers {
        assert_eq!(answer.refused(503, "database")["code"], "unavailable");
    }
    assert_eq!(server.database.count("players").await, 32);
    assert_eq!(server.database.count("tables WHERE phase = 'playing'").await, 1);
    assert_eq!(table.seen_by(&x).await["version"], before["version"]);

    server.database.execute("ALTER TABLE mislaid RENAME TO games").await;
    table.mark(&x, "c3").await.expect(200);
    assert_eq!(socket.next().await["moves"][4], "c3", "the failed move was never announced");
    table.mark(&o, "c2").await.expect(200);
    server.restart().await;
    assert_has(&o.at(&server).history().await["totals"], json!({"games": 1, "wins": 1}));
}

#[tokio::test]
async fn reads_that_share_a_query_each_get_their_own_answer() {
    let server = Server::start().await;
    let tables = join_all((0..21).map(|_| Table::of_guests(&server))).await;
    let damage = format!("UPDATE tables SET state = '?' WHERE id = '{}'", tables[0].0.id);
    server.database.execute(&damage).await;
    tables[1].2.delete("/sessions/current").await.expect(204);

    let looks = tables.iter().map(async |(table, _, o)| o.get(&table.path("")).await);
    for (number, answer) in join_all(looks).await.into_iter().enumerate() {
        match number {
            0 => drop(answer.expect(503)),
            1 => drop(answer.expect(401)),
            _ => assert_has(&answer.expect(200), json!({"id": tables[number].0.id, "you": "o"})),
        }
    }
}

#[tokio::test]
async fn a_move_is_judged_again_if_the_stored_table_has_changed() {
    let server = Server::start().await;
    let tables = join_all((0..8).map(|_| Table::of_guests(&server))).await;
    let _in_memory = join_all(tables.iter().map(|(table, x, _)| table.watch(x))).await;
    for (table, ..) in &tables[..4] {
        let change = "revision = revision + 1, x_player = NULL";
        server
            .database
            .execute(&format!("UPDATE tables SET {change} WHERE id = '{}'", table.id))
            .await;
    }
    let b2 = json!({"type": "move", "square": "b2", "version": 1});
    let answers = join_all(tables.iter().map(|(table, x, _)| table.act(x, b2.clone()))).await;
    let statuses: Vec<_> = answers.iter().map(|answer| answer.status).collect();
    assert_eq!(statuses, [403, 403, 403, 403, 200, 200, 200, 200]);
}
