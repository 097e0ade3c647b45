//! Each player's history: games played on a device, and rounds played online.

use noughts_table::Refusal;

use crate::base::address::Address;
use crate::base::limits::SAVED_GAMES_PER_PLAYER;
use crate::services::code::Code;
use crate::services::problem::{Problem, Result};
use crate::services::state::Services;
use crate::store::records::cursor::Cursor;
use crate::store::records::footprint;
use crate::store::records::game::{SaveKey, Standing, StoredGame};
use crate::store::records::game_id::GameId;
use crate::store::records::player::PlayerId;
use crate::store::saves::Saved;

impl Services {
    pub async fn game(&self, player: PlayerId, id: &GameId) -> Result<StoredGame> {
        let detail = || format!("You have no game with the ID {}.", id.as_str());
        self.store.game(player, id).await?.ok_or_else(|| Problem::new(Code::NoSuchGame, detail()))
    }

    /// The newest games after the cursor, and the cursor of the next page if there is one.
    pub async fn games(
        &self,
        player: PlayerId,
        standings: &[Standing],
        after: &Cursor,
        limit: u32,
    ) -> Result<(Vec<StoredGame>, Option<Cursor>)> {
        // One more than is wanted shows whether another page follows.
        let mut games = self.store.games(player, standings, after, limit + 1).await?;
        let more = games.len() > limit as usize;
        games.truncate(limit as usize);
        let next = games.last().filter(|_| more).map(Cursor::at);
        Ok((games, next))
    }

    pub async fn delete_game(&self, player: PlayerId, id: GameId) -> Result<()> {
        let game = self.game(player, &id).await?;
        if game.table.is_some() && game.outcome().is_none() {
            return Err(Refusal::RoundInProgress.into());
        }
        Ok(self.store.delete_game(player, id).await?)
    }

    /// With no game, the one that the key owns is withdrawn.
    pub async fn save_game(
        &self,
        player: PlayerId,
        from: Address,
        game: Option<StoredGame>,
        key: Option<SaveKey>,
    ) -> Result<Saved> {
        let new_game = self.growth.new_games.reserve(from, 1);
        let new_game = new_game.map_err(|wait| Problem::too_many("new games from here", wait))?;
        let key_bytes = key.as_ref().map_or(0, |it| footprint::line(&it.key));
        let room =
            self.growth.reserve(from, key_bytes + game.as_ref().map_or(0, footprint::game))?;
        let most_games = self.limits.apply(SAVED_GAMES_PER_PLAYER);
        let (saved, added) = match (game, key) {
            (Some(game), key) => self.store.save_game(player, game, key, most_games).await?,
            (None, Some(key)) => (Saved::Removed, self.store.withdraw_game(player, key).await?),
            (None, None) => return Ok(Saved::Removed),
        };
        room.keep_only(added.bytes);
        new_game.keep_only(added.game_or_key.into());
        Ok(saved)
    }
}
