//! What a player leaves behind: a guest who has signed in, or a deleted account.
//!
//! Sign-ins and seats go at once. A history can be huge, so it follows in small steps, between
//! other people's moves. Any node can take the next step, so a crash only delays them.

use sqlx::{AnyConnection, Database, Postgres, query, query_as, query_scalar};

use crate::store::error::Result;
use crate::store::event::Event;
use crate::store::handle::Store;
use crate::store::records::player::PlayerId;
use crate::store::{games, rooms, sessions, tables};

/// A step is the first of these that finds any rows. Games between the two stay with the heir.
///
/// With `NOT EXISTS`, PostgreSQL may take the heir for new, and read all their games for each row.
const GIVE: [&str; 2] = [
    "UPDATE games SET player = $2 WHERE (id, player) IN (
         SELECT id, player FROM games AS theirs WHERE player = $1
             AND $2 NOT IN (SELECT player FROM games WHERE id = theirs.id) LIMIT 200)",
    "UPDATE lines SET player = $2 WHERE (player, line_key) IN (
         SELECT player, line_key FROM lines AS theirs WHERE player = $1
             AND (SELECT 1 FROM lines WHERE player = $2 AND line_key = theirs.line_key) IS NULL
         LIMIT 200)",
];
const DELETE: [&str; 2] = [
    "DELETE FROM games WHERE (id, player) IN
         (SELECT id, player FROM games WHERE player = $1 LIMIT 200)",
    "DELETE FROM lines WHERE (player, line_key) IN
         (SELECT player, line_key FROM lines WHERE player = $1 LIMIT 200)",
];

impl Store {
    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        self.writer.run(async move |db, events| retire(db, events, player, None).await).await
    }

    /// Finishes those that go to this heir, or else all of them.
    pub async fn settle_estates(&self, heir: Option<PlayerId>) -> Result<()> {
        let estates = query_as::<_, (i64, Option<i64>)>("SELECT player, heir FROM estates");
        for (player, its_heir) in self.read(estates.fetch_all(&self.pool)).await? {
            if heir.is_none_or(|heir| its_heir == Some(heir.0)) {
                self.settle_estate(PlayerId(player)).await?;
            }
        }
        Ok(())
    }

    pub async fn settle_estate(&self, player: PlayerId) -> Result<()> {
        while !self.writer.run(async move |db, events| step(db, events, player).await).await? {}
        Ok(())
    }
}

pub async fn retire(
    db: &mut AnyConnection,
    events: &mut Vec<Event>,
    player: PlayerId,
    heir: Option<PlayerId>,
) -> sqlx::Result<()> {
    let Some(saved_games) = games::lock_history(db, player).await? else { return Ok(()) };
    let forget = query(
        "UPDATE players SET name = NULL, name_key = NULL, password_hash = NULL, saved_games = 0
         WHERE id = $1",
    );
    forget.bind(player.0).execute(&mut *db).await?;
    if let Some(heir) = heir {
        games::count_saved(db, heir, saved_games).await?;
    }
    let note = query("INSERT INTO estates (player, heir) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    note.bind(player.0).bind(heir.map(|heir| heir.0)).execute(&mut *db).await?;
    // In this order, a guest's sockets end before any is told that it is now a spectator's.
    sessions::end_all(db, events, player, None).await?;
    rooms::hand_over(db, player, heir).await?;
    tables::hand_over(db, events, player, heir).await
}

pub async fn has_retired(db: &mut AnyConnection, player: PlayerId) -> sqlx::Result<bool> {
    let estate = query("SELECT 1 FROM estates WHERE player = $1").bind(player.0);
    Ok(estate.fetch_optional(db).await?.is_some())
}

/// Says whether it was the last.
async fn step(
    db: &mut AnyConnection,
    events: &mut Vec<Event>,
    player: PlayerId,
) -> sqlx::Result<bool> {
    games::lock_history(db, player).await?;
    let estate = query_scalar::<_, Option<i64>>("SELECT heir FROM estates WHERE player = $1");
    let Some(heir) = estate.bind(player.0).fetch_optional(&mut *db).await? else { return Ok(true) };
    let giving =
        heir.into_iter().flat_map(|heir| GIVE.map(|sql| query(sql).bind(player.0).bind(heir)));
    for statement in giving.chain(DELETE.map(|sql| query(sql).bind(player.0))) {
        if statement.execute(&mut *db).await?.rows_affected() > 0 {
            return Ok(false);
        }
    }
    // A request that was already under way may be taking one more seat. Only this lock waits for
    // it, or else deleting the player would empty that seat with nobody told.
    if db.backend_name() == Postgres::NAME {
        let lock = query("SELECT 1 FROM players WHERE id = $1 FOR UPDATE");
        lock.bind(player.0).execute(&mut *db).await?;
    }
    rooms::hand_over(db, player, heir.map(PlayerId)).await?;
    tables::hand_over(db, events, player, heir.map(PlayerId)).await?;
    query("DELETE FROM players WHERE id = $1").bind(player.0).execute(db).await.map(|_| true)
}
