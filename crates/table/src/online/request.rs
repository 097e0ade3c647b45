//! What a player asks of an online table, and how it is read from JSON.

use noughts_engine::{BySide, Square};
use serde::Deserialize;

use super::TimeControl;
use crate::{Player, Stop};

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
        is_bot: bool,
    },
    Move {
        square: Square,
    },
    Resign,
    Rematch,
    AskTakeback,
    AcceptTakeback,
    DeclineTakeback,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    /// Ends the round for nobody. The server allows it once the other player has long been away.
    Abandon,
    /// Chooses the clock, until someone joins.
    SetClock {
        control: Option<TimeControl>,
    },
    SetPlayer {
        player: Player,
    },
    /// Gives up the table for good, resigning a round in progress.
    Leave,
}

/// What the server does at a table, for the clock or for a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Its deadline or its alarm has come.
    Wake,
    Stop(Stop),
    /// Stops or restarts the clock. Moves may still be made.
    Hold(bool),
    /// Shows the players as their room now does.
    Rename(BySide<Player>),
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
    /// For `join`: whether the caller is a program.
    bot: Option<bool>,
    /// For `set_clock`. With none, the table is untimed.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<super::TimeFields>))]
    clock: Option<TimeControl>,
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
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    Abandon,
    SetClock,
}

impl TryFrom<RequestJson> for Request {
    type Error = &'static str;

    fn try_from(fields: RequestJson) -> Result<Request, Self::Error> {
        let RequestJson { r#type, square, player, bot, clock, round, version, id } = fields;
        let action = match r#type {
            Kind::Join => Action::Join { player, is_bot: bot == Some(true) },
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
            Kind::OfferDraw => Action::OfferDraw,
            Kind::AcceptDraw => Action::AcceptDraw,
            Kind::DeclineDraw => Action::DeclineDraw,
            Kind::Abandon => Action::Abandon,
            Kind::SetClock => Action::SetClock { control: clock },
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
