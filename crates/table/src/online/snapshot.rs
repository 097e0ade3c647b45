use noughts_engine::{Board, BySide, Game, Outcome, Side, Square};
use serde::{Deserialize, Serialize};

use super::ClockFace;
use crate::{Ending, Player, Score, Stop};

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
    /// The squares that the side to move may play.
    pub legal: Vec<Square>,
    #[cfg_attr(feature = "openapi", schema(required))]
    pub winner: Option<Side>,
    /// Null while the round is in play.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub ending: Option<Ending>,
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
    /// Who is offering a draw.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub draw_offer: Option<Side>,
    /// Whether the caller has an offer left to make, at this point of the round.
    pub may_offer_draw: bool,
    /// Null for an untimed game.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub clock: Option<ClockFace>,
    /// Who has joined as a program.
    pub bots: BySide<bool>,
    /// The id of the room that paired the caller here, if one did.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub room: Option<String>,
}

impl Snapshot {
    pub fn stop(&self) -> Option<Stop> {
        self.ending?.stop(self.winner)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Waiting,
    Playing,
    Won,
    Drawn,
    Abandoned,
}

impl Status {
    pub fn of(stop: Option<Stop>, game: &Game) -> Status {
        match Stop::outcome(stop, game) {
            None if stop.is_some() => Status::Abandoned,
            None => Status::Playing,
            Some(Outcome::Won(_)) => Status::Won,
            Some(Outcome::Drawn) => Status::Drawn,
        }
    }
}
