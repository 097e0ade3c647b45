//! Histories that are too large to move or delete in one commit.

use serde_json::json;

use crate::harness::{PASSWORD, Server, Table, Visitor, X_WINS, eventually};

const GAMES: i64 = 1_000;

async fn guest_with_many_games(server: &Server) -> Visitor {
    let guest = server.guest().await;
    guest.save(X_WINS, json!({})).await.expect(201);
    let copy = format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < {GAMES})
         INSERT INTO games (id, player, started_at, game, side, result, opponent)
         SELECT CAST(100000000 + n AS TEXT), player, n, game, side, result, opponent
         FROM numbers, games"
    );
    server.database.execute(&copy).await;
    guest
}

#[tokio::test]
async fn a_large_history_has_all_moved_or_gone_by_the_time_of_the_answer() {
    let server = Server::start().await;
    let guest = guest_with_many_games(&server).await;
    let robin = guest.with_token_from(guest.sign_up("robin", PASSWORD).await);
    assert_eq!(robin.history().await["totals"]["wins"], GAMES);
    robin.delete("/me").await.expect(204);
    for table in ["games", "players", "estates"] {
        assert_eq!(server.database.count(table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn a_move_or_a_deletion_that_is_cut_short_is_finished_after_a_crash() {
    let mut server = Server::start().await;
    let guest = guest_with_many_games(&server).await;
    // The first commit needs no games, and every step after it fails.
    let mislay = "ALTER TABLE games RENAME TO mislaid";
    let put_back = "ALTER TABLE mislaid RENAME TO games";

    server.database.execute(mislay).await;
    let robin = guest.with_token_from(guest.sign_up("robin", PASSWORD).await);
    assert_eq!(server.database.count("estates").await, 1);
    server.database.execute(put_back).await;
    server.restart().await;
    let robin = robin.at(&server);
    eventually(async || robin.history().await["totals"]["wins"] == GAMES).await;

    server.database.execute(mislay).await;
    robin.delete("/me").await.expect(204);
    server.visitor().sign_in("robin", PASSWORD).await.expect(401);
    server.database.execute(put_back).await;
    server.restart().await;
    eventually(async || server.database.count("players").await == 0).await;
    assert_eq!(server.database.count("games").await, 0);
}

#[tokio::test]
async fn a_game_that_is_saved_again_before_it_has_been_moved_stays_one_game() {
    let server = Server::start().await;
    let guest = server.guest().await;
    guest.save("a1", json!({"key": "line"})).await.expect(201);
    server.database.execute("ALTER TABLE games RENAME TO mislaid").await;
    let robin = guest.with_token_from(guest.sign_up("robin", PASSWORD).await);
    server.database.execute("ALTER TABLE mislaid RENAME TO games").await;

    robin.save("a1 b2", json!({"key": "line"})).await.expect(200);
    assert_eq!(server.database.count("estates").await, 0);
    assert_eq!(robin.history().await["total"], 1);
}

#[tokio::test]
async fn a_guest_s_save_that_arrives_in_the_middle_of_the_move_is_refused() {
    let server = Server::start().await;
    let guest = server.guest().await;
    // The token still works, as it did when such a request set out.
    server.database.execute("INSERT INTO estates (player) SELECT id FROM players").await;
    guest.save("a1 b2", json!({"key": "line"})).await.coded(401, "signed_out");
    assert_eq!(server.database.count("games").await, 0);
}

#[tokio::test]
async fn a_seat_that_is_emptied_is_left_even_if_the_server_dies_first() {
    let mut server = Server::start().await;
    let (table, x, o) = Table::of_guests(&server).await;
    table.mark(&x, "b2").await.expect(200);
    // An unreadable table cannot be left, which keeps that for after the crash.
    server.database.execute("UPDATE tables SET state = '!' || state").await;
    x.delete("/me").await.expect(204);
    server.database.execute("UPDATE tables SET state = substr(state, 2)").await;
    server.restart().await;

    let o = o.at(&server);
    eventually(async || table.seen_by(&o).await["left"]["x"] == true).await;
    assert_eq!(o.history().await["totals"]["wins"], 1);
    o.delete("/me").await.expect(204);
    server.database.pass_days(15).await;
    eventually(async || server.database.count("tables").await == 0).await;
}
