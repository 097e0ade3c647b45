use noughts_engine::computer::Level;
use noughts_engine::{BySide, Game, Outcome, Side};
use noughts_table::{Player, Stop};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::clock::Micros;
use crate::store::records::game_id::GameId;

/// A game in one player's history.
#[derive(Clone)]
pub struct StoredGame {
    pub id: GameId,
    pub started_at: Micros,
    pub game: Game,
    pub you: Side,
    pub stop: Option<Stop>,
    pub opponent: Opponent,
    pub players: Option<BySide<Player>>,
    /// Where it was played, if online.
    pub table: Option<String>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Opponent {
    /// Someone at the same device.
    Device {
        #[serde(default)]
        name: String,
    },
    Computer {
        level: Level,
    },
    /// Someone at a table, by the name that they showed there.
    Online {
        #[serde(default)]
        name: String,
    },
}

/// How a game stands for the owner of the history.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Win,
    Loss,
    Draw,
    Abandoned,
    Unfinished,
}

impl Standing {
    pub const ALL: [Standing; 5] =
        [Self::Win, Self::Loss, Self::Draw, Self::Abandoned, Self::Unfinished];

    pub fn as_str(self) -> &'static str {
        match self {
            Standing::Win => "win",
            Standing::Loss => "loss",
            Standing::Draw => "draw",
            Standing::Abandoned => "abandoned",
            Standing::Unfinished => "unfinished",
        }
    }
}

impl StoredGame {
    pub fn outcome(&self) -> Option<Outcome> {
        Stop::outcome(self.stop, &self.game)
    }

    pub fn standing(&self) -> Standing {
        match self.outcome() {
            Some(Outcome::Won(winner)) if winner == self.you => Standing::Win,
            Some(Outcome::Won(_)) => Standing::Loss,
            Some(Outcome::Drawn) => Standing::Draw,
            None if self.stop.is_some() => Standing::Abandoned,
            None => Standing::Unfinished,
        }
    }

    /// Whether this is an unfinished game from a device, which `later` only adds moves to.
    pub fn leads_to(&self, later: &StoredGame) -> bool {
        self.table.is_none()
            && self.outcome().is_none()
            && later.game.after(self.game.moves().len()) == self.game
    }
}

/// Names one line of play from one device, and one revision of it.
pub struct SaveKey {
    pub key: String,
    pub revision: i64,
    pub resumes: Option<GameId>,
}

/// For the whole account, whatever was asked for.
#[derive(Serialize, ToSchema)]
pub struct Totals {
    pub games: i64,
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
    /// They are listed, and count for nothing.
    #[serde(skip)]
    pub abandoned: i64,
}
