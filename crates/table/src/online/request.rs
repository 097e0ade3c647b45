//! What a player asks of an online table, and how it is read from JSON.

use noughts_engine::Square;
use serde::Deserialize;

use crate::Player;

/// An action, and what its sender was looking at.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Fields")]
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
}

impl From<Action> for Request {
    fn from(action: Action) -> Request {
        Request { action, round: None, version: None, id: None }
    }
}

/// The browser's JSON reader cannot look ahead, which a tagged enum would need.
#[derive(Deserialize)]
struct Fields {
    r#type: Kind,
    square: Option<Square>,
    player: Option<Player>,
    round: Option<u32>,
    version: Option<u32>,
    id: Option<Id>,
}

#[derive(Deserialize)]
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

impl TryFrom<Fields> for Request {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Request, Self::Error> {
        let Fields { r#type, square, player, round, version, id } = fields;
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
