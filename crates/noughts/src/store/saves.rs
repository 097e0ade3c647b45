//! Lines of play: which stored game each revision from a device belongs to.

use sqlx::{AnyConnection, Row, query};

use crate::store::error::Result;
use crate::store::handle::Store;
use crate::store::records::footprint;
use crate::store::records::game::{SaveKey, StoredGame};
use crate::store::records::game_id::GameId;
use crate::store::records::player::PlayerId;
use crate::store::{estates, games};

pub enum Saved {
    Created(StoredGame),
    /// The game as it now stands, whether or not this revision was news.
    Known(StoredGame),
    /// This revision was not news, and its game has been deleted or withdrawn.
    Removed,
    HistoryFull,
    NoSuchPlayer,
}

/// How much a save has added to the database.
#[derive(Default)]
pub struct Added {
    pub game_or_key: bool,
    pub bytes: u32,
}

impl Store {
    /// Stores `new`: in place of the game that `line` continues, or else as a game of its own.
    pub async fn save_game(
        &self,
        player: PlayerId,
        new: StoredGame,
        line: Option<SaveKey>,
        most_games: Option<i64>,
    ) -> Result<(Saved, Added)> {
        let save = async move |db: &mut AnyConnection, _: &mut _| {
            let Some(saved_games) = games::lock_history(db, player).await? else {
                return Ok((Saved::NoSuchPlayer, Added::default()));
            };
            let key = line.as_ref().map(|line| line.key.as_str());
            let slot = match &line {
                Some(line) => slot_of(db, player, line, &new).await?,
                None => Slot::New,
            };
            let game_or_key = !matches!(slot, Slot::Continues(_));
            let (record, replaced) = match slot {
                Slot::Behind(stored) => {
                    return Ok((stored.map_or(Saved::Removed, Saved::Known), Added::default()));
                }
                // A guest signed in while this was on its way, and its game may have moved already.
                Slot::New if estates::has_retired(db, player).await? => {
                    return Ok((Saved::NoSuchPlayer, Added::default()));
                }
                Slot::New if most_games.is_some_and(|most| saved_games >= most) => {
                    return Ok((Saved::HistoryFull, Added::default()));
                }
                Slot::New => {
                    games::count_saved(db, player, 1).await?;
                    (new.clone(), None)
                }
                Slot::Continues(stored) | Slot::Resumes(stored) => {
                    let replaced = footprint::game(&stored);
                    let StoredGame { id, started_at, players, .. } = stored;
                    let players = new.players.clone().or(players);
                    (StoredGame { id, started_at, players, ..new.clone() }, Some(replaced))
                }
            };
            games::put(db, &[(player, &record, key)]).await?;
            if let Some(line) = &line {
                put(db, player, line, Some(&record.id)).await?;
            }
            let bytes = footprint::game(&record).saturating_sub(replaced.unwrap_or(0))
                + key.filter(|_| game_or_key).map_or(0, footprint::line);
            let saved =
                if replaced.is_some() { Saved::Known(record) } else { Saved::Created(record) };
            Ok((saved, Added { game_or_key, bytes }))
        };
        self.writer.run(save).await
    }

    /// Removes the game that `line` owns, unless this revision is old.
    pub async fn withdraw_game(&self, player: PlayerId, line: SaveKey) -> Result<Added> {
        let withdraw = async move |db: &mut AnyConnection, _: &mut _| {
            let has_player = games::lock_history(db, player).await?.is_some();
            let known = find(db, player, &line.key).await?;
            let is_old = known.as_ref().is_some_and(|known| line.revision <= known.revision);
            if is_old || !has_player {
                return Ok(Added::default());
            }
            if let Some(Known { game: Some(game), owns_game: true, .. }) = &known {
                games::delete(db, player, &game.id).await?;
            }
            put(db, player, &line, None).await?;
            let new_key = Added { game_or_key: true, bytes: footprint::line(&line.key) };
            Ok(known.map_or(new_key, |_| Added::default()))
        };
        self.writer.run(withdraw).await
    }
}

/// Where a revision of a line of play belongs in a history.
enum Slot {
    New,
    Continues(StoredGame),
    /// A new key takes this game over.
    Resumes(StoredGame),
    Behind(Option<StoredGame>),
}

async fn slot_of(
    db: &mut AnyConnection,
    player: PlayerId,
    line: &SaveKey,
    new: &StoredGame,
) -> sqlx::Result<Slot> {
    Ok(match (find(db, player, &line.key).await?, &line.resumes) {
        (Some(known), _) if line.revision <= known.revision => Slot::Behind(known.game),
        (Some(Known { game: Some(game), owns_game: true, .. }), _) => Slot::Continues(game),
        (Some(_), _) | (None, None) => Slot::New,
        (None, Some(id)) => {
            let resumed = games::find(db, player, id).await?.filter(|stored| stored.leads_to(new));
            resumed.map_or(Slot::New, Slot::Resumes)
        }
    })
}

/// What is stored of a line of play.
struct Known {
    revision: i64,
    /// There is none once it has been deleted or withdrawn.
    game: Option<StoredGame>,
    /// False once another line has taken the game over.
    owns_game: bool,
}

async fn find(db: &mut AnyConnection, player: PlayerId, key: &str) -> sqlx::Result<Option<Known>> {
    let known = query(
        "SELECT games.*, revision FROM lines
         LEFT JOIN games ON games.id = game_id AND games.player = lines.player
         WHERE lines.player = $1 AND lines.line_key = $2",
    );
    let Some(row) = known.bind(player.0).bind(key).fetch_optional(db).await? else {
        return Ok(None);
    };
    let has_game = row.try_get::<Option<&str>, _>("id")?.is_some();
    Ok(Some(Known {
        revision: row.try_get("revision")?,
        game: has_game.then(|| games::record(&row)).transpose()?,
        owns_game: row.try_get::<Option<&str>, _>("line_key")? == Some(key),
    }))
}

async fn put(
    db: &mut AnyConnection,
    player: PlayerId,
    line: &SaveKey,
    game: Option<&GameId>,
) -> sqlx::Result<()> {
    let put = query(
        "INSERT INTO lines (player, line_key, revision, game_id) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player, line_key)
         DO UPDATE SET revision = excluded.revision, game_id = excluded.game_id",
    );
    let game = game.map_or("", GameId::as_str);
    put.bind(player.0).bind(&line.key).bind(line.revision).bind(game).execute(db).await.map(drop)
}
