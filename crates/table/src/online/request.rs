//! What a player asks of an online table, and how it is read from JSON.

use noughts_engine::{Side, Square};
use serde::Deserialize;

use crate::Player;

/// An action, and what its sender was looking at.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "RequestJson")]
pub struct Request {
    pub action: Action,
    /// It is refused in any other round.
    pub round: Option<u32>,
    /// It is refused if the position has changed since this version. In JSON a move needs one.
    pub version: Option<u32>,
    /// The sender's own name for this request, which makes it safe to send again.
    pub id: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Join {
        player: Option<Player>,
    },
    Move {
        square: Square,
    },
    Resign,
    Rematch,
    AskTakeback,
    AcceptTakeback,
    DeclineTakeback,
    SetPlayer {
        player: Player,
    },
    /// Gives up the table for good, resigning a round in progress.
    Leave,
    /// The clock's only action, for when a table's deadline has come.
    Wake,
}

/// Who acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Seat(Side),
    Spectator,
    Clock,
}

impl From<Option<Side>> for Actor {
    fn from(seat: Option<Side>) -> Actor {
        seat.map_or(Actor::Spectator, Actor::Seat)
    }
}

impl From<Action> for Request {
    fn from(action: Action) -> Request {
        Request { action, round: None, version: None, id: None }
    }
}

// Flat, because the browser's JSON reader cannot look ahead, which a tagged enum would need.
/// An action at a table.
#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(as = Action))]
pub struct RequestJson {
    r#type: Kind,
    /// A `move` needs one.
    square: Option<Square>,
    /// For `set_player`, which refuses a symbol like the opponent's, and `join`, which replaces it.
    player: Option<Player>,
    /// The round that this is meant for.
    round: Option<u32>,
    /// The version of the table that this was chosen on. A `move` needs one.
    version: Option<u32>,
    /// A new name for each action, which makes it safe to send again.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>, min_length = 1, max_length = 64))]
    id: Option<Id>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(as = ActionType))]
#[serde(rename_all = "snake_case")]
enum Kind {
    Join,
    Move,
    Resign,
    Rematch,
    AskTakeback,
    AcceptTakeback,
    DeclineTakeback,
    SetPlayer,
    Leave,
}

impl TryFrom<RequestJson> for Request {
    type Error = &'static str;

    fn try_from(fields: RequestJson) -> Result<Request, Self::Error> {
        let RequestJson { r#type, square, player, round, version, id } = fields;
        let action = match r#type {
            Kind::Join => Action::Join { player },
            Kind::Move => {
                let square = square.ok_or("missing field `square`")?;
                version.ok_or("missing field `version`")?;
                Action::Move { square }
            }
            Kind::Resign => Action::Resign,
            Kind::Rematch => Action::Rematch,
            Kind::AskTakeback => Action::AskTakeback,
            Kind::AcceptTakeback => Action::AcceptTakeback,
            Kind::DeclineTakeback => Action::DeclineTakeback,
            Kind::SetPlayer => {
                Action::SetPlayer { player: player.ok_or("missing field `player`")? }
            }
            Kind::Leave => Action::Leave,
        };
        Ok(Request { action, round, version, id: id.map(|Id(id)| id) })
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Id(String);

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Id, Self::Error> {
        let fits = (1..=64).contains(&id.chars().count());
        fits.then_some(Id(id)).ok_or("An action's id has from 1 to 64 characters.")
    }
}
