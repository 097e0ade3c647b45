//! Histories that are too large to move or delete in one commit.

use serde_json::json;

use crate::harness::{PASSWORD, Server, Visitor, X_WINS, eventually};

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
