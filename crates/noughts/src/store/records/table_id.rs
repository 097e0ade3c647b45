use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::base::random;

/// A hundred random bits.
const LENGTH: usize = 20;

/// It cannot be guessed, since whoever knows it is invited.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TableId([u8; LENGTH]);

#[derive(Debug, thiserror::Error)]
#[error("There is no game at this link. It may be mistyped, or the invitation may have expired.")]
pub struct NoSuchTable;

impl TableId {
    pub fn generate() -> TableId {
        TableId(random::readable().map(|character| character.to_ascii_lowercase()))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("an id is ASCII")
    }
}

impl FromStr for TableId {
    type Err = NoSuchTable;

    fn from_str(text: &str) -> Result<TableId, NoSuchTable> {
        let id: [u8; LENGTH] = text.trim().as_bytes().try_into().map_err(|_| NoSuchTable)?;
        let valid = id.iter().all(u8::is_ascii_alphanumeric);
        valid
            .then(|| TableId(id.map(|character| character.to_ascii_lowercase())))
            .ok_or(NoSuchTable)
    }
}

impl<'de> Deserialize<'de> for TableId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<TableId, D::Error> {
        <&str>::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl Serialize for TableId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
