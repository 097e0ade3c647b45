use std::collections::{BTreeMap, BTreeSet};

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query, query_as};

use super::next_id;
use crate::clock;
use crate::ga::{Edit, Email, Event, Game, GameId, Outcome, Player, Refusal, UserId};
use crate::json::to_json;
use crate::storage::rows::{Bulk, from_json};
use crate::storage::writer::Write;
use crate::storage::{News, Result, Store};

/// Selects games with their players' addresses.
macro_rules! games_where {
    ($condition:literal) => {
        concat!(
            "SELECT ga_games.*,
                 (SELECT email FROM ga_users WHERE ga_users.id = x_id) AS x_email,
                 (SELECT email FROM ga_users WHERE ga_users.id = o_id) AS o_email
             FROM ga_games WHERE ",
            $condition
        )
    };
}

impl Store {
    /// The game, if `user` is one of its players.
    pub async fn ga_game(&self, id: GameId, user: UserId) -> Result<Option<Game>> {
        let row = query(games_where!("id = $1 AND $2 IN (x_id, o_id)"));
        Ok(row.bind(id.0).bind(user.0).try_map(game).fetch_optional(&self.pool).await?)
    }

    /// The user's oldest games that are newer than `after`.
    pub async fn ga_games(
        &self,
        user: UserId,
        after: Option<GameId>,
        limit: usize,
    ) -> Result<Vec<Game>> {
        // Each seat has an index, so a page is the best of a page of each.
        let rows = query(games_where!(
            "id IN (
                 SELECT id FROM (
                     SELECT id FROM ga_games WHERE x_id = $1 AND id > $2 ORDER BY id LIMIT $3
                 ) AS owned
                 UNION ALL SELECT id FROM (
                     SELECT id FROM ga_games WHERE o_id = $1 AND id > $2 ORDER BY id LIMIT $3
                 ) AS joined
             ) ORDER BY id LIMIT $3"
        ));
        let rows = rows.bind(user.0).bind(after.map_or(0, |id| id.0)).bind(limit as i64);
        Ok(rows.try_map(game).fetch_all(&self.pool).await?)
    }

    /// None if the owner has `quota` games already.
    pub async fn ga_create(&self, owner: Player, quota: i64) -> Result<Option<Game>> {
        let create = async move |db: &mut AnyConnection| {
            if !count_game(db, owner.id, quota).await? {
                return Ok(None);
            }
            let game = Game::new(GameId(next_id(db, "games").await?), owner.clone(), clock::now());
            let insert = query(
                "INSERT INTO ga_games
                 (id, x_id, cells, cell_changes, finished, created_at, updated_at)
                 VALUES ($1, $2, $3, 0, 0, $4, $4)",
            );
            let insert = insert.bind(game.id.0).bind(owner.id.0);
            insert.bind(to_json(&game.cells)).bind(game.created_at).execute(db).await?;
            Ok(Some(game))
        };
        self.writer.run(create).await
    }

    pub async fn ga_join(&self, id: GameId, joiner: Player, quota: i64) -> Result<Outcome> {
        let join = async move |db: &mut AnyConnection| {
            let Some(mut game) = find(db, &[id]).await?.remove(&id) else {
                return Ok(Err(Refusal::NoSuchGame));
            };
            let change = game.join(&joiner, clock::now());
            if let Ok(Some(_)) = change {
                if !count_game(db, joiner.id, quota).await? {
                    return Ok(Err(Refusal::TooManyGames));
                }
                let seat = query("UPDATE ga_games SET o_id = $2, updated_at = $3 WHERE id = $1");
                let seat = seat.bind(id.0).bind(joiner.id.0);
                seat.bind(game.updated_at).execute(db).await?;
            }
            Ok(change.map(|change| (game, change)))
        };
        self.writer.run_and_report(join, |outcome| Vec::from_iter(changed(outcome))).await
    }

    pub async fn ga_edit(&self, id: GameId, by: UserId, edit: Edit) -> Result<Outcome> {
        self.writer.write(GameEdit { id, by, edit }).await
    }

    /// False if `owner` owns no such game.
    pub async fn ga_delete(&self, id: GameId, owner: UserId) -> Result<bool> {
        let delete = async move |db: &mut AnyConnection| {
            let delete = query_as(
                "DELETE FROM ga_games WHERE id = $1 AND x_id = $2
                 RETURNING x_id, coalesce(o_id, x_id)",
            );
            let deleted: Vec<(i64, i64)> =
                delete.bind(id.0).bind(owner.0).fetch_all(&mut *db).await?;
            let [(x, o)] = deleted[..] else { return Ok(false) };
            let uncount = query("UPDATE ga_users SET games = games - 1 WHERE id IN ($1, $2)");
            uncount.bind(x).bind(o).execute(db).await.map(|_| true)
        };
        let report =
            move |&deleted: &bool| Vec::from_iter(deleted.then_some(News::Ga(Event::Deleted(id))));
        self.writer.run_and_report(delete, report).await
    }
}

struct GameEdit {
    id: GameId,
    by: UserId,
    edit: Edit,
}

impl Write for GameEdit {
    type Output = Outcome;

    /// Each edit starts from what the one before it left, so none is lost.
    async fn apply(edits: &[Self], db: &mut AnyConnection) -> sqlx::Result<Vec<Outcome>> {
        static SAVE: Bulk = Bulk::new(
            5,
            "UPDATE ga_games
             SET cells = column2, cell_changes = column3, finished = column4, updated_at = column5
             FROM (VALUES {rows}) AS edited WHERE id = column1",
        );
        let ids: BTreeSet<_> = edits.iter().map(|edit| edit.id).collect();
        let mut games = find(db, &Vec::from_iter(ids)).await?;
        let now = clock::now();
        let outcomes = edits.iter().map(|GameEdit { id, by, edit }| {
            let game = games.get_mut(id).ok_or(Refusal::NoSuchGame)?;
            game.edit(*by, edit, now).map(|change| (game.clone(), change))
        });
        let outcomes = outcomes.collect();

        let games: Vec<_> = games.into_values().collect();
        let save = SAVE.execute(db, &games, |row, game| {
            let row = row.bind(game.id.0).bind(to_json(&game.cells)).bind(game.cell_changes);
            row.bind(i64::from(game.over)).bind(game.updated_at)
        });
        save.await.map(|_| outcomes)
    }

    fn report(&self, outcome: &Outcome, news: &mut Vec<News>) {
        news.extend(changed(outcome));
    }
}

fn changed(outcome: &Outcome) -> Option<News> {
    let (game, change) = outcome.as_ref().ok()?;
    Some(News::Ga(Event::Changed(game.id, Box::new(change.clone()?))))
}

async fn find(db: &mut AnyConnection, ids: &[GameId]) -> sqlx::Result<BTreeMap<GameId, Game>> {
    static FIND: Bulk = Bulk::new(1, games_where!("id IN (VALUES {rows})"));
    let mut games = BTreeMap::new();
    for query in FIND.queries(db, ids, |row, id| row.bind(id.0)) {
        let found = query.try_map(game).fetch_all(&mut *db).await?;
        games.extend(found.into_iter().map(|game| (game.id, game)));
    }
    Ok(games)
}

/// False if the user has no room for another game.
async fn count_game(db: &mut AnyConnection, user: UserId, quota: i64) -> sqlx::Result<bool> {
    let count = query("UPDATE ga_users SET games = games + 1 WHERE id = $1 AND games < $2");
    Ok(count.bind(user.0).bind(quota).execute(db).await?.rows_affected() == 1)
}

fn game(row: AnyRow) -> sqlx::Result<Game> {
    let player = |(id, email)| Player { id: UserId(id), email: Email(email) };
    let joiner = Option::zip(row.try_get("o_id")?, row.try_get("o_email")?);
    Ok(Game {
        id: GameId(row.try_get("id")?),
        owner: player((row.try_get("x_id")?, row.try_get("x_email")?)),
        joiner: joiner.map(player),
        cells: from_json(&row, "cells")?,
        cell_changes: row.try_get("cell_changes")?,
        over: row.try_get::<i64, _>("finished")? != 0,
        created_at: row.try_get("created_at")?,
        updated_at: row.try_get("updated_at")?,
    })
}
