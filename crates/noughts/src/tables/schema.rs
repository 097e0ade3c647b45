//! How the table crate's types, which know nothing of OpenAPI, are written in JSON.
//! A test holds these against real answers.

#![expect(dead_code, reason = "these types are described, and never made")]

use serde::Serialize;
use utoipa::ToSchema;

use crate::schema::{Board, Player, Players, Side, Square};

#[derive(ToSchema)]
pub struct Table {
    id: String,
    /// The invitation.
    url: String,
    /// Rises by one with each accepted action.
    version: u32,
    /// The version that the position dates from. An action on an earlier one is stale.
    position_version: u32,
    /// Counted from 1.
    round: u32,
    board: Board,
    first: Side,
    moves: Vec<Square>,
    #[schema(pattern = "^(waiting|playing|won|drawn)$")]
    status: String,
    #[schema(required)]
    turn: Option<Side>,
    #[schema(required)]
    winner: Option<Side>,
    #[schema(required)]
    resigned: Option<Side>,
    /// Null for a spectator.
    #[schema(required)]
    you: Option<Side>,
    score: Score,
    players: Players,
    /// Who has a socket open.
    connected: Seats,
    /// Who has left for good.
    left: Seats,
    /// Who has asked for another round.
    rematch: Seats,
    /// Who is asking to take back a move.
    #[schema(required)]
    takeback: Option<Side>,
}

#[derive(ToSchema)]
struct Score {
    x: u32,
    o: u32,
    draws: u32,
}

#[derive(ToSchema)]
struct Seats {
    x: bool,
    o: bool,
}

/// Who moves first in each round.
#[derive(ToSchema)]
#[schema(rename_all = "lowercase")]
pub enum Starter {
    X,
    Alternate,
    Random,
}

#[derive(Serialize, ToSchema)]
pub struct Request {
    #[serde(flatten)]
    action: Action,
    /// The round that this is meant for.
    round: Option<u32>,
    /// The version of the table that this was chosen on. A move needs one.
    version: Option<u32>,
    /// A new name for each action, which makes it safe to send again.
    #[schema(min_length = 1, max_length = 64)]
    id: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Action {
    /// Takes seat `o`. A symbol like the host's is replaced by a plain one.
    Join {
        player: Option<Player>,
    },
    Move {
        #[schema(value_type = Square)]
        square: String,
        version: u32,
    },
    Resign,
    /// The next round starts when both have asked.
    Rematch,
    AskTakeback,
    AcceptTakeback,
    DeclineTakeback,
    /// A symbol like the other player's is refused.
    SetPlayer {
        player: Player,
    },
    /// Gives up the seat for good, resigning a round in play.
    Leave,
}
