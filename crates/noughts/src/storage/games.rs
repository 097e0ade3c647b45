//! Each player's history: their stored games, and the rounds still in play at their tables.

use std::cmp::Reverse;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row, query, query_as};

use super::rows::{Bulk, from_json, from_json_if_present, parsed, parsed_if_present};
use super::{Result, Store, players};
use crate::accounts::PlayerId;
use crate::games::{Cursor, GameId, Record, Standing, Totals};
use crate::json::to_json;

impl Store {
    pub async fn game(&self, player: PlayerId, id: &GameId) -> Result<Option<Record>> {
        // In this order, a round that ends meanwhile is not missed.
        let in_play = self.rounds_in_play(player).await?;
        let stored = find(&mut *self.pool.acquire().await?, player, id).await?;
        Ok(stored.or(in_play.into_iter().find(|round| round.id == *id)))
    }

    /// The newest games that are older than `after` and have one of these standings.
    pub async fn games(
        &self,
        player: PlayerId,
        standings: &[Standing],
        after: &Cursor,
        limit: u32,
    ) -> Result<Vec<Record>> {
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
        let mut games = page.try_map(|row| record(&row)).fetch_all(&self.pool).await?;
        games.extend(in_play.into_iter().filter(|round| Cursor::at(round) < *after));
        games.sort_by_cached_key(|game| Reverse(Cursor::at(game)));
        // A round that ended between the two reads is here twice, with its ending first.
        games.dedup_by(|one, other| one.id == other.id);
        games.truncate(limit as usize);
        Ok(games)
    }

    pub async fn totals(&self, player: PlayerId) -> Result<Totals> {
        let in_play = self.rounds_in_play(player).await?.len() as i64;
        let (wins, losses, draws, unfinished): (i64, i64, i64, i64) = query_as(
            "SELECT (SELECT count(*) FROM games WHERE player = $1 AND result = 'win'),
                    (SELECT count(*) FROM games WHERE player = $1 AND result = 'loss'),
                    (SELECT count(*) FROM games WHERE player = $1 AND result = 'draw'),
                    (SELECT count(*) FROM games WHERE player = $1 AND result = 'unfinished')",
        )
        .bind(player.0)
        .fetch_one(&self.pool)
        .await?;
        Ok(Totals { games: wins + losses + draws + unfinished + in_play, wins, losses, draws })
    }

    pub async fn delete_game(&self, player: PlayerId, id: GameId) -> Result<()> {
        self.writer.run(async move |db: &mut AnyConnection| delete(db, player, &id).await).await
    }
}

/// The game's lines of play stay, so that a late save cannot bring it back.
pub async fn delete(db: &mut AnyConnection, player: PlayerId, id: &GameId) -> sqlx::Result<()> {
    let Some(record) = find(db, player, id).await? else { return Ok(()) };
    let delete = query("DELETE FROM games WHERE id = $1 AND player = $2");
    delete.bind(id.as_str()).bind(player.0).execute(&mut *db).await?;
    if record.table.is_none() {
        players::count_saved(db, player, -1).await?;
    }
    Ok(())
}

pub async fn find(
    db: &mut AnyConnection,
    player: PlayerId,
    id: &GameId,
) -> sqlx::Result<Option<Record>> {
    let game = query("SELECT * FROM games WHERE id = $1 AND player = $2");
    game.bind(id.as_str()).bind(player.0).try_map(|row| record(&row)).fetch_optional(db).await
}

/// Adds or replaces games, each with its owner and the key of its line of play.
pub async fn put(
    db: &mut AnyConnection,
    games: &[(PlayerId, &Record, Option<&str>)],
) -> sqlx::Result<()> {
    static PUT: Bulk = Bulk::new(
        11,
        "INSERT INTO games
             (id, player, started_at, game, side, resigned, result, opponent, players, table_id,
              line_key)
         VALUES {rows}
         ON CONFLICT (id, player) DO UPDATE SET
             game = excluded.game, side = excluded.side, resigned = excluded.resigned,
             result = excluded.result, opponent = excluded.opponent, players = excluded.players,
             line_key = excluded.line_key",
    );
    let put = PUT.execute(db, games, |row, (player, record, line_key)| {
        row.bind(record.id.as_str())
            .bind(player.0)
            .bind(record.started_at)
            .bind(record.game.to_string())
            .bind(record.you.as_str())
            .bind(record.resigned.map(|side| side.as_str()))
            .bind(record.standing().as_str())
            .bind(to_json(&record.opponent))
            .bind(record.players.as_ref().map(to_json))
            .bind(record.table.as_deref())
            .bind(line_key)
    });
    put.await.map(drop)
}

/// Moves a history to another player, but for what they have already: games between the two.
pub async fn hand_over(db: &mut AnyConnection, from: PlayerId, to: PlayerId) -> sqlx::Result<()> {
    for sql in [
        "UPDATE games SET player = $2 WHERE player = $1 AND NOT EXISTS
             (SELECT 1 FROM games AS own WHERE own.player = $2 AND own.id = games.id)",
        "UPDATE lines SET player = $2 WHERE player = $1 AND NOT EXISTS
             (SELECT 1 FROM lines AS own WHERE own.player = $2 AND own.line_key = lines.line_key)",
    ] {
        query(sql).bind(from.0).bind(to.0).execute(&mut *db).await?;
    }
    Ok(())
}

pub fn record(row: &AnyRow) -> sqlx::Result<Record> {
    Ok(Record {
        id: parsed(row, "id")?,
        started_at: row.try_get("started_at")?,
        game: parsed(row, "game")?,
        you: parsed(row, "side")?,
        resigned: parsed_if_present(row, "resigned")?,
        opponent: from_json(row, "opponent")?,
        players: from_json_if_present(row, "players")?,
        table: row.try_get("table_id")?,
    })
}
