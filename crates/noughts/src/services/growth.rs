//! How fast one address may add to what is stored.

use crate::base::address::Address;
use crate::base::limits::{self, Limits};
use crate::base::throttle::{Reservation, Throttle};
use crate::services::problem::{Problem, Result};

pub struct Growth {
    pub new_guests: Throttle<Address>,
    pub sign_ups: Throttle<Address>,
    pub new_games: Throttle<Address>,
    pub new_tables: Throttle<Address>,
    pub new_rooms: Throttle<Address>,
    bytes: Throttle<Address>,
}

impl Growth {
    pub fn new(limits: Limits) -> Growth {
        let throttle = |rate| Throttle::new(limits.apply(rate));
        Growth {
            new_guests: throttle(limits::GUESTS_PER_ADDRESS),
            sign_ups: throttle(limits::SIGN_UPS_PER_ADDRESS),
            new_games: throttle(limits::NEW_GAMES_PER_ADDRESS),
            new_tables: throttle(limits::NEW_TABLES_PER_ADDRESS),
            new_rooms: throttle(limits::NEW_ROOMS_PER_ADDRESS),
            bytes: throttle(limits::STORED_BYTES_PER_ADDRESS),
        }
    }

    /// Every write that can add to the database reserves its footprint first.
    pub fn reserve(&self, from: Address, bytes: u32) -> Result<Reservation<'_, Address>> {
        let reserved = self.bytes.reserve(from, bytes);
        reserved.map_err(|wait| Problem::too_many("things saved from your network", wait))
    }
}
