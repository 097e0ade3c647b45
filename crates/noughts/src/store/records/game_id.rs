use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::random;

const LENGTH: usize = 9;

/// Short enough to type or read aloud. Letter case, spaces and dashes do not matter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(example = "7K3-QF9-XM2")]
pub struct GameId(String);

#[derive(Debug, thiserror::Error)]
#[error("That is not a game ID. An ID has nine letters and digits, like 7K3-QF9-XM2.")]
pub struct NotAGameId;

impl GameId {
    pub fn generate() -> GameId {
        GameId(random::in_threes(&random::readable::<LENGTH>()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for GameId {
    type Err = NotAGameId;

    fn from_str(typed: &str) -> Result<GameId, NotAGameId> {
        let characters = typed.chars().filter(|c| c.is_alphanumeric());
        let meant = characters.map(|c| match c.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            c => c,
        });
        let id = meant.collect::<String>().into_bytes();
        let valid = id.len() == LENGTH && id.iter().all(|c| random::READABLE.contains(c));
        valid.then(|| GameId(random::in_threes(&id))).ok_or(NotAGameId)
    }
}
