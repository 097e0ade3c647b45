use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Takes a win that is there, but builds none, and seldom blocks.
    Beginner,
    /// Plays at random, and often overlooks a threat.
    Easy,
    /// Wins if it can and blocks if it must, but does not look further.
    #[default]
    Medium,
    /// Looks a few moves ahead.
    Hard,
    /// Searches for as long as it may.
    Best,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The levels are beginner, easy, medium, hard and best.")]
pub struct UnknownLevel;

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: [Level; 5] =
        [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Best];

    pub fn as_str(self) -> &'static str {
        match self {
            Level::Beginner => "beginner",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Best => "best",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        let named = |level: &Level| text.trim().eq_ignore_ascii_case(level.as_str());
        Level::ALL.into_iter().find(named).ok_or(UnknownLevel)
    }
}
