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

pub enum Save {
    Game(Box<StoredGame>, Option<SaveKey>),
    /// Of the game that the key owns.
    Withdrawal(SaveKey),
}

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
        if game.table.is_some() && game.standing() == Standing::Unfinished {
            return Err(Refusal::RoundInProgress.into());
        }
        Ok(self.store.delete_game(player, id).await?)
    }

    pub async fn save_game(&self, player: PlayerId, from: Address, save: Save) -> Result<Saved> {
        let new_game = self.growth.new_games.reserve(from, 1);
        let new_game = new_game.map_err(|wait| Problem::too_many("new games from here", wait))?;
        let key_bytes = |line: &SaveKey| footprint::line(&line.key);
        let most_bytes = match &save {
            Save::Game(game, line) => footprint::game(game) + line.as_ref().map_or(0, key_bytes),
            Save::Withdrawal(line) => key_bytes(line),
        };
        let room = self.growth.reserve(from, most_bytes)?;
        // The key may be among those that are still on their way from a guest.
        self.store.settle_estates(Some(player)).await?;
        let most_games = self.limits.apply(SAVED_GAMES_PER_PLAYER);
        let (saved, added) = match save {
            Save::Game(game, line) => self.store.save_game(player, *game, line, most_games).await?,
            Save::Withdrawal(line) => {
                (Saved::Removed, self.store.withdraw_game(player, line).await?)
            }
        };
        room.keep_only(added.bytes);
        new_game.keep_only(added.game_or_key.into());
        Ok(saved)
    }
}
