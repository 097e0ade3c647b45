use std::fmt::{self, Display};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};

use crate::base::{clock, random};
use crate::store::records::password_hash::PasswordHash;

/// Names a guest or an account. It is no secret, and opens nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

impl PlayerId {
    /// The millisecond comes first, so that new players share the last page of each index.
    /// A counter follows, which starts at random to keep servers of one database apart.
    pub fn generate() -> PlayerId {
        const COUNTER_BITS: u32 = 20;
        static COUNTER: LazyLock<AtomicU32> =
            LazyLock::new(|| u32::from_le_bytes(random::bytes()).into());
        let count = COUNTER.fetch_add(1, Ordering::Relaxed) % (1 << COUNTER_BITS);
        PlayerId((clock::now() / 1000) << COUNTER_BITS | i64::from(count))
    }
}

impl Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "p{:x}", self.0)
    }
}

#[derive(Clone)]
pub struct Account {
    pub id: PlayerId,
    pub password: PasswordHash,
}
