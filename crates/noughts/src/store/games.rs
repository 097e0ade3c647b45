//! Each player's history: their stored games, and the rounds still in play at their tables.

use std::cmp::Reverse;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row, query, query_as, query_scalar};

use crate::base::json::to_json;
use crate::store::error::Result;
use crate::store::handle::Store;
use crate::store::records::cursor::Cursor;
use crate::store::records::game::{Standing, StoredGame, Totals};
use crate::store::records::game_id::GameId;
use crate::store::records::player::PlayerId;
use crate::store::rows::{Bulk, from_json, from_json_if_present, parsed, parsed_if_present};

impl Store {
    pub async fn game(&self, player: PlayerId, id: &GameId) -> Result<Option<StoredGame>> {
        let stored = async || find(&mut *self.pool.acquire().await?, player, id).await;
        if let Some(game) = self.read_history(stored()).await? {
            return Ok(Some(game));
        }
        match self.rounds_in_play(player).await?.into_iter().find(|round| round.id == *id) {
            // It may have ended between the two reads.
            None => self.read_history(stored()).await,
            round => Ok(round),
        }
    }

    /// The newest games that are older than `after` and have one of these standings.
    pub async fn games(
        &self,
        player: PlayerId,
        standings: &[Standing],
        after: &Cursor,
        limit: u32,
    ) -> Result<Vec<StoredGame>> {
        const NEWEST: &str = "ORDER BY started_at DESC, id DESC LIMIT $4";
        let mut in_play = Vec::new();
        if standings.contains(&Standing::Unfinished) {
            in_play = self.rounds_in_play(player).await?;
        }
        // The index is in order within each standing, so a page is the best of a page of each.
        let pages = standings.iter().map(|standing| {
            let result = standing.as_str();
            format!(
                "SELECT * FROM (
                    SELECT * FROM games
                    WHERE player = $1 AND result = '{result}' AND (started_at, id) < ($2, $3)
                    {NEWEST}
                ) AS page"
            )
        });
        let sql = format!("{} {NEWEST}", pages.collect::<Vec<_>>().join(" UNION ALL "));
        let page = query(AssertSqlSafe(sql))
            .bind(player.0)
            .bind(after.started_at)
            .bind(&after.id)
            .bind(i64::from(limit));
        let mut games =
            self.read_history(page.try_map(|row| record(&row)).fetch_all(&self.pool)).await?;
        games.extend(in_play.into_iter().filter(|round| Cursor::at(round) < *after));
        games.sort_by_cached_key(|game| Reverse(Cursor::at(game)));
        // A round that ended between the two reads is here twice, with its ending first.
        games.dedup_by(|one, other| one.id == other.id);
        games.truncate(limit as usize);
        Ok(games)
    }

    pub async fn totals(&self, player: PlayerId) -> Result<Totals> {
        let in_play = self.rounds_in_play(player).await?.len() as i64;
        let counts = query_as(
            "SELECT (SELECT count(*) FROM games WHERE player = $1 AND result = 'win'),
                    (SELECT count(*) FROM games WHERE player = $1 AND result = 'loss'),
                    (SELECT count(*) FROM games WHERE player = $1 AND result = 'draw'),
                    (SELECT count(*) FROM games WHERE player = $1 AND result = 'unfinished'),
                    (SELECT count(*) FROM games WHERE player = $1 AND result = 'abandoned')",
        );
        let (wins, losses, draws, unfinished, abandoned): (i64, i64, i64, i64, i64) =
            self.read_history(counts.bind(player.0).fetch_one(&self.pool)).await?;
        Ok(Totals {
            games: wins + losses + draws + unfinished + in_play,
            wins,
            losses,
            draws,
            abandoned,
        })
    }

    pub async fn delete_game(&self, player: PlayerId, id: GameId) -> Result<()> {
        self.writer.run(async move |db, _| delete(db, player, &id).await).await
    }
}

/// Keeps other writers from the player's history until the commit, and counts its saved games.
/// None if there is no such player.
pub async fn lock_history(db: &mut AnyConnection, player: PlayerId) -> sqlx::Result<Option<i64>> {
    count_saved(db, player, 0).await
}

pub async fn count_saved(
    db: &mut AnyConnection,
    player: PlayerId,
    more: i64,
) -> sqlx::Result<Option<i64>> {
    let count = query_scalar(
        "UPDATE players SET saved_games = saved_games + $2 WHERE id = $1 RETURNING saved_games",
    );
    Ok(count.bind(player.0).bind(more).fetch_all(db).await?.pop())
}

/// The game's keys stay, so that a late save cannot bring it back.
pub async fn delete(db: &mut AnyConnection, player: PlayerId, id: &GameId) -> sqlx::Result<()> {
    lock_history(db, player).await?;
    let delete = query_scalar("DELETE FROM games WHERE id = $1 AND player = $2 RETURNING table_id");
    let tables: Vec<Option<String>> =
        delete.bind(id.as_str()).bind(player.0).fetch_all(&mut *db).await?;
    if tables == [None] {
        count_saved(db, player, -1).await?;
    }
    Ok(())
}

pub async fn find(
    db: &mut AnyConnection,
    player: PlayerId,
    id: &GameId,
) -> sqlx::Result<Option<StoredGame>> {
    let game = query("SELECT * FROM games WHERE id = $1 AND player = $2");
    game.bind(id.as_str()).bind(player.0).try_map(|row| record(&row)).fetch_optional(db).await
}

/// Adds or replaces games, each with its owner and the key of its line of play.
pub async fn put(
    db: &mut AnyConnection,
    games: &[(PlayerId, &StoredGame, Option<&str>)],
) -> sqlx::Result<()> {
    static PUT: Bulk = Bulk::new(
        11,
        "INSERT INTO games
             (id, player, started_at, game, side, stop, result, opponent, players, table_id,
              line_key)
         VALUES {rows}
         ON CONFLICT (id, player) DO UPDATE SET
             game = excluded.game, side = excluded.side, stop = excluded.stop,
             result = excluded.result, opponent = excluded.opponent, players = excluded.players,
             line_key = excluded.line_key",
    );
    let put = PUT.execute(db, games, |row, (player, record, line_key)| {
        row.bind(record.id.as_str())
            .bind(player.0)
            .bind(record.started_at)
            .bind(record.game.to_string())
            .bind(record.you.as_str())
            .bind(record.stop.map(<&str>::from))
            .bind(record.standing().as_str())
            .bind(to_json(&record.opponent))
            .bind(record.players.as_ref().map(to_json))
            .bind(record.table.as_deref())
            .bind(line_key)
    });
    put.await.map(drop)
}

pub fn record(row: &AnyRow) -> sqlx::Result<StoredGame> {
    Ok(StoredGame {
        id: parsed(row, "id")?,
        started_at: row.try_get("started_at")?,
        game: parsed(row, "game")?,
        you: parsed(row, "side")?,
        stop: parsed_if_present(row, "stop")?,
        opponent: from_json(row, "opponent")?,
        players: from_json_if_present(row, "players")?,
        table: row.try_get("table_id")?,
    })
}
