use noughts_engine::{Board, BySide, Outcome, Side, Square};
use serde::{Deserialize, Serialize};

use crate::{Player, Score};

/// A table as the API gives it to one visitor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Snapshot {
    /// Rises by one with each accepted action.
    pub version: u32,
    /// The version that the position dates from. An action on an earlier one is stale.
    pub position_version: u32,
    /// Counted from 1.
    pub round: u32,
    pub board: Board,
    pub first: Side,
    pub moves: Vec<Square>,
    pub status: Status,
    #[cfg_attr(feature = "openapi", schema(required))]
    pub turn: Option<Side>,
    #[cfg_attr(feature = "openapi", schema(required))]
    pub winner: Option<Side>,
    #[cfg_attr(feature = "openapi", schema(required))]
    pub resigned: Option<Side>,
    /// Null for a spectator.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub you: Option<Side>,
    pub score: Score,
    pub players: BySide<Player>,
    /// Who has left for good.
    pub left: BySide<bool>,
    /// Who has asked for another round.
    pub rematch: BySide<bool>,
    /// Who is asking to take back a move.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub takeback: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Waiting,
    Playing,
    Won,
    Drawn,
}

impl Status {
    pub fn of(outcome: Option<Outcome>) -> Status {
        match outcome {
            None => Status::Playing,
            Some(Outcome::Won(_)) => Status::Won,
            Some(Outcome::Drawn) => Status::Drawn,
        }
    }
}
