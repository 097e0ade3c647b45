//! How a round ends.

use std::str::FromStr;

use noughts_engine::{Game, NotationError, Outcome, Side};
use serde::{Deserialize, Serialize};

/// An end that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Stop {
    Resigned(Side),
    OutOfTime(Side),
    Agreed,
    /// It counts for nobody.
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Line,
    Full,
    Resignation,
    Time,
    Agreement,
    Abandoned,
}

const NAMES: [(Stop, &str); 6] = [
    (Stop::Resigned(Side::X), "x-resigned"),
    (Stop::Resigned(Side::O), "o-resigned"),
    (Stop::OutOfTime(Side::X), "x-time"),
    (Stop::OutOfTime(Side::O), "o-time"),
    (Stop::Agreed, "agreed"),
    (Stop::Abandoned, "abandoned"),
];

impl Stop {
    /// The result of a game, which may have been stopped. An abandoned one has none.
    pub fn outcome(stop: Option<Stop>, game: &Game) -> Option<Outcome> {
        match stop {
            None => game.outcome(),
            Some(Stop::Resigned(loser) | Stop::OutOfTime(loser)) => {
                Some(Outcome::Won(loser.other()))
            }
            Some(Stop::Agreed) => Some(Outcome::Drawn),
            Some(Stop::Abandoned) => None,
        }
    }

    pub fn resigned(self) -> Option<Side> {
        if let Stop::Resigned(side) = self { Some(side) } else { None }
    }
}

impl Ending {
    /// There is none while the game is in play.
    pub fn of(stop: Option<Stop>, game: &Game) -> Option<Ending> {
        Some(match stop {
            None if game.outcome()? == Outcome::Drawn => Ending::Full,
            None => Ending::Line,
            Some(Stop::Resigned(_)) => Ending::Resignation,
            Some(Stop::OutOfTime(_)) => Ending::Time,
            Some(Stop::Agreed) => Ending::Agreement,
            Some(Stop::Abandoned) => Ending::Abandoned,
        })
    }

    pub fn stop(self, winner: Option<Side>) -> Option<Stop> {
        match self {
            Ending::Line | Ending::Full => None,
            Ending::Resignation => Some(Stop::Resigned(winner?.other())),
            Ending::Time => Some(Stop::OutOfTime(winner?.other())),
            Ending::Agreement => Some(Stop::Agreed),
            Ending::Abandoned => Some(Stop::Abandoned),
        }
    }
}

impl From<Stop> for &str {
    fn from(stop: Stop) -> &'static str {
        NAMES.iter().find(|&&(named, _)| named == stop).map_or("", |(_, name)| name)
    }
}

impl FromStr for Stop {
    type Err = NotationError;

    /// Release 0.1 stored only the side that had resigned.
    fn from_str(text: &str) -> Result<Stop, NotationError> {
        let named = NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        named.map_or_else(|| text.parse().map(Stop::Resigned), |&(stop, _)| Ok(stop))
    }
}

impl TryFrom<String> for Stop {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Stop, NotationError> {
        text.parse()
    }
}
