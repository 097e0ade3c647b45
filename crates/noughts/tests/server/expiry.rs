use serde_json::json;

use crate::harness::{PASSWORD, Server, Table, X_WINS, eventually};

#[tokio::test]
async fn a_token_lasts_while_it_is_used() {
    let server = Server::start().await;
    let (idle, guest) = (server.account("robin").await, server.guest().await);
    let welcome = server.visitor().sign_in("robin", PASSWORD).await;
    let busy = server.visitor().with("cookie", welcome.cookie_pair("noughts"));
    guest.save(X_WINS, json!({})).await.expect(201);
    for _ in 0..2 {
        server.database.pass_days(60).await;
        assert_eq!(busy.get("/me").await.cookie("noughts"), welcome.cookie("noughts"));
    }
    idle.get("/me").await.expect(401);
    guest.get("/me").await.expect(200);
    server.database.pass_days(366).await;
    guest.get("/me").await.expect(401);
}

#[tokio::test]
async fn unused_tables_and_empty_guests_expire_and_played_games_do_not() {
    let mut server = Server::start().await;
    let (empty, active, inviter) =
        (server.guest().await, server.guest().await, server.guest().await);
    let unanswered = Table::new(&inviter, json!({})).await;
    let (in_play, x, _) = Table::of_guests(&server).await;
    let (deserted, loser, winner) = Table::of_guests(&server).await;
    deserted.mark(&loser, "b2").await.expect(200);
    deserted.say(&loser, "leave").await.expect(200);
    deserted.say(&winner, "leave").await.expect(200);
    let account = server.account("robin").await;

    server.database.pass_days(15).await;
    let recent = Table::new(&account, json!({})).await;
    active.get("/me").await.expect(200);
    let players = server.database.count("players").await;
    server.restart().await;
    eventually(async || server.database.count("players").await < players).await;

    empty.at(&server).get("/me").await.expect(401);

    inviter.at(&server).get("/me").await.expect(401);
    active.at(&server).get("/me").await.expect(200);
    for (table, status) in [(unanswered, 404), (deserted, 404), (recent, 200)] {
        server.visitor().get(&table.path("")).await.expect(status);
    }
    in_play.mark(&x.at(&server), "b2").await.expect(200);
    assert_eq!(winner.at(&server).history().await["totals"]["wins"], 1);
}

#[tokio::test]
async fn a_deadline_is_acted_on_while_serving_and_sockets_are_told() {
    let server = Server::start().await;
    let host = server.account("robin").await;
    let (due, later) = (Table::new(&host, json!({})).await, Table::new(&host, json!({})).await);
    server
        .database
        .execute(&format!("UPDATE tables SET deadline = 1 WHERE id = '{}'", due.id))
        .await;
    eventually(async || server.database.count("tables").await == 1).await;
    host.get(&due.path("")).await.expect(404);

    let mut socket = later.watch(&host).await;
    socket.until("status", "waiting").await;
    server.database.execute("UPDATE tables SET deadline = 1").await;
    assert_eq!(socket.until("type", "error").await["status"], 404);
}

#[tokio::test]
async fn damaged_tables_hold_up_no_other_deadline() {
    let server = Server::start().await;
    let table = Table::new(&server.guest().await, json!({})).await;
    let damage = "
        WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 600)
        INSERT INTO tables (id, revision, phase, active_at, state, deadline)
        SELECT substr(id, 5) || CAST(1000 + n AS TEXT), 0, 'waiting', 0, '{', 0 FROM numbers, tables;
        UPDATE tables SET deadline = 1 WHERE deadline > 0";
    server.database.execute(damage).await;
    eventually(async || server.visitor().get(&table.path("")).await.status == 404).await;
    assert_eq!(server.database.count("tables").await, 600);
}
