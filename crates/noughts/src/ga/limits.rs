//! The limits that are particular to this API. `docs/ga.md` states them.

pub const EMAIL_BYTES: usize = 254;
pub const PASSWORD_BYTES: usize = 1024;
/// These clients forget their token when the page closes, so the oldest make way for new ones.
pub const TOKENS_PER_USER: i64 = 1_000;

pub const GAMES_PER_USER: i64 = 20_000;
pub const CELL_BYTES: usize = 256;
pub const PLAIN_CELL_CHARACTERS: usize = 16;

/// In any one minute.
pub const REFUSED_JOINS_PER_USER: u8 = 10;
pub const REFUSED_JOINS_PER_ADDRESS: u8 = 60;

pub const STREAMS_PER_ADDRESS: usize = 4_000;
/// A stream that falls further behind is closed.
pub const UNSENT_EVENTS: usize = 256;
