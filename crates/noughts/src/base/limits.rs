//! Every limit that a client can meet. `docs/api.md` states them.
//!
//! Limits per address leave room for a whole school behind one.

use std::time::Duration;

use crate::base::clock::DAY;
use crate::base::throttle::Rate;

pub const HEADER_BYTES: usize = 64 * 1024;
pub const BODY_BYTES: usize = 16 * 1024;
/// The time for sending a request's headers, and again for its body.
pub const READ_TIME: Duration = Duration::from_secs(20);
/// How long a client may go without reading what it is sent.
pub const WRITE_TIME: Duration = Duration::from_secs(20);
/// An action on a socket counts as a request.
pub const REQUESTS_PER_ADDRESS: Rate = Rate::per_second(1_000).with_burst(10_000);
/// 100 MB in an hour, for both APIs together.
pub const STORED_BYTES_PER_ADDRESS: Rate = Rate::per_second(25_000).with_burst(10_000_000);
pub const UNSENT_LIST_BYTES_PER_PLAYER: usize = 2 << 20;
pub const UNSENT_LIST_BYTES_PER_ADDRESS: usize = 32 << 20;

pub const NAME_CHARACTERS: usize = 254;
pub const MIN_PASSWORD_CHARACTERS: usize = 8;
pub const MAX_PASSWORD_CHARACTERS: usize = 256;
pub const GUESTS_PER_ADDRESS: Rate = Rate::per_minute(60).with_burst(2_000);
pub const SIGN_UPS_PER_ADDRESS: Rate = Rate::per_minute(10).with_burst(2_000);
pub const HASHES_PER_ADDRESS: Rate = Rate::per_second(5).with_burst(10_000);
pub const WAITING_HASHES_PER_ADDRESS: usize = 2_000;
pub const WAITING_HASHES: usize = 10_000;

pub const WRONG_PASSWORDS_PER_GUESSER: Rate = Rate::per_minute(1).with_burst(10);
pub const WRONG_PASSWORDS_PER_ACCOUNT: Rate = Rate::per_minute(2).with_burst(50);
/// Counts only those that have not been put right.
pub const WRONG_PASSWORDS_PER_ADDRESS: Rate = Rate::per_minute(10).with_burst(3_000);
/// How many wrong passwords a right one can put right, and how soon each is past that.
pub const FORGIVABLE_TYPOS: Rate = Rate::per_hour(1).with_burst(10);

/// How long a token lasts after it was last used.
pub const ACCOUNT_TOKEN_LIFE: Duration = DAY.saturating_mul(90);
/// Longer than an account's, because a guest has no other way back to their games.
pub const GUEST_TOKEN_LIFE: Duration = DAY.saturating_mul(365);
/// How long an absent guest with no game and no seat is remembered.
pub const EMPTY_GUEST_LIFE: Duration = DAY.saturating_mul(7);

pub const SAVED_GAMES_PER_PLAYER: i64 = 200_000;
pub const NEW_GAMES_PER_ADDRESS: Rate = Rate::per_second(20).with_burst(5_000);
pub const KEY_CHARACTERS: usize = 64;
pub const OPPONENT_NAME_CHARACTERS: usize = 256;
pub const GAMES_PER_PAGE: u32 = 200;

pub const NEW_TABLES_PER_ADDRESS: Rate = Rate::per_second(5).with_burst(2_000);
pub const OPEN_TABLES_PER_PLAYER: usize = 200;
pub const ABSENCE_BEFORE_ABANDONING: Duration = Duration::from_secs(60);
pub const SPECTATORS_PER_TABLE: usize = 1_000;
pub const SOCKETS_PER_ADDRESS: usize = 4_000;
pub const MESSAGE_BYTES: usize = 4 * 1024;
pub const MESSAGES_PER_SOCKET: Rate = Rate::per_second(50).with_burst(500);

pub const NEW_ROOMS_PER_ADDRESS: Rate = Rate::per_minute(10).with_burst(500);
/// How long a room lasts after it last changed.
pub const ROOM_LIFE: Duration = DAY;
pub const WRONG_CODES_PER_PLAYER: Rate = Rate::per_minute(6).with_burst(10);
pub const WRONG_CODES_PER_ADDRESS: Rate = Rate::per_minute(30).with_burst(2_000);

/// Whether the limits on rates, and on counts per address or player, apply.
#[derive(Clone, Copy, PartialEq)]
pub enum Limits {
    Enforced,
    Lifted,
}

impl Limits {
    pub fn apply<T>(self, limit: T) -> Option<T> {
        (self == Limits::Enforced).then_some(limit)
    }
}
