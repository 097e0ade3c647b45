use noughts_engine::computer::Level;
use noughts_engine::{Board, BySide, Game, Outcome, Side, Square};
use noughts_table::Player;
use noughts_table::online::Status;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::GameId;
use crate::clock::{self, Micros};
use crate::schema;

/// A game in one player's history.
#[derive(Clone)]
pub struct Record {
    pub id: GameId,
    pub started_at: Micros,
    pub game: Game,
    pub you: Side,
    pub resigned: Option<Side>,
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
        #[schema(value_type = schema::Level)]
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
    Unfinished,
}

impl Standing {
    pub const ALL: [Standing; 4] = [Self::Win, Self::Loss, Self::Draw, Self::Unfinished];

    pub fn as_str(self) -> &'static str {
        match self {
            Standing::Win => "win",
            Standing::Loss => "loss",
            Standing::Draw => "draw",
            Standing::Unfinished => "unfinished",
        }
    }
}

impl Record {
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome_given(self.resigned)
    }

    pub fn standing(&self) -> Standing {
        match self.outcome() {
            Some(Outcome::Won(winner)) if winner == self.you => Standing::Win,
            Some(Outcome::Won(_)) => Standing::Loss,
            Some(Outcome::Drawn) => Standing::Draw,
            None => Standing::Unfinished,
        }
    }

    /// Whether this is an unfinished game from a device, which `later` only adds moves to.
    pub fn leads_to(&self, later: &Record) -> bool {
        self.table.is_none()
            && self.outcome().is_none()
            && later.game.after(self.game.moves().len()) == self.game
    }
}

/// A game as one of its players sees it.
#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
pub struct GameJson {
    id: GameId,
    #[schema(value_type = schema::Board)]
    board: Board,
    #[schema(value_type = schema::Side)]
    first: Side,
    #[schema(value_type = Vec<schema::Square>)]
    moves: Vec<Square>,
    #[schema(value_type = String, pattern = "^(playing|won|drawn)$")]
    status: Status,
    #[schema(required, value_type = Option<schema::Side>)]
    winner: Option<Side>,
    #[schema(value_type = schema::Side)]
    you: Side,
    opponent: Opponent,
    /// Null if the game was saved without them.
    #[schema(required, value_type = Option<schema::Players>)]
    players: Option<BySide<Player>>,
    /// For `you`. Null until the game is over.
    #[schema(required, pattern = "^(win|loss|draw)$")]
    result: Option<&'static str>,
    #[schema(required, value_type = Option<schema::Side>)]
    resigned: Option<Side>,
    #[schema(format = DateTime)]
    started_at: String,
    /// The id of the table, for a game played online.
    #[schema(required)]
    table: Option<String>,
}

impl From<Record> for GameJson {
    fn from(record: Record) -> GameJson {
        let outcome = record.outcome();
        GameJson {
            board: record.game.board(),
            first: record.game.first(),
            moves: record.game.moves().to_vec(),
            status: Status::of(outcome),
            winner: outcome.and_then(Outcome::winner),
            you: record.you,
            result: outcome.map(|_| record.standing().as_str()),
            resigned: record.resigned,
            started_at: clock::rfc3339(record.started_at),
            id: record.id,
            opponent: record.opponent,
            players: record.players,
            table: record.table,
        }
    }
}
