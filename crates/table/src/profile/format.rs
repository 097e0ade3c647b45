use serde::{Deserialize, Serialize};

/// The version of the saved state. Any other is refused rather than guessed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Format;

impl From<Format> for u32 {
    fn from(_: Format) -> u32 {
        2
    }
}

impl TryFrom<u32> for Format {
    type Error = &'static str;

    fn try_from(version: u32) -> Result<Format, &'static str> {
        if version == u32::from(Format) { Ok(Format) } else { Err("unknown format version") }
    }
}
