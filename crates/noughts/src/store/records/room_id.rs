//! The two ways to name a room: its id, which is in its link, and a code to type.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::random;
use crate::store::records::table_id::TableId;

/// No two of these are easily taken for each other, on a projector or in a child's writing.
const CODE_CHARACTERS: &[u8] = b"34679ACDEFHJKMNPQRTWXY";
const CODE_LENGTH: usize = 6;

/// Like a table's, it cannot be guessed, and whoever knows it is invited.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoomId(TableId);

#[derive(Clone, PartialEq)]
pub struct RoomCode(String);

#[derive(Debug, thiserror::Error)]
#[error("There is no such room for you. The code may be mistyped, or the room may have expired.")]
pub struct NoSuchRoom;

impl RoomId {
    pub fn generate() -> RoomId {
        RoomId(TableId::generate())
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl FromStr for RoomId {
    type Err = NoSuchRoom;

    fn from_str(text: &str) -> Result<RoomId, NoSuchRoom> {
        text.parse().map(RoomId).map_err(|_| NoSuchRoom)
    }
}

impl RoomCode {
    pub fn generate() -> RoomCode {
        let pick = |_| usize::from_ne_bytes(random::bytes()) % CODE_CHARACTERS.len();
        RoomCode(
            (0..CODE_LENGTH).map(pick).map(|place| char::from(CODE_CHARACTERS[place])).collect(),
        )
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// In any case and width, and with anything between its characters.
impl FromStr for RoomCode {
    type Err = NoSuchRoom;

    fn from_str(typed: &str) -> Result<RoomCode, NoSuchRoom> {
        let plain = icu_normalizer::ComposingNormalizerBorrowed::new_nfkc().normalize(typed);
        let code: String = plain.to_uppercase().matches(char::is_alphanumeric).collect();
        let is_valid =
            code.len() == CODE_LENGTH && code.bytes().all(|it| CODE_CHARACTERS.contains(&it));
        is_valid.then_some(RoomCode(code)).ok_or(NoSuchRoom)
    }
}
