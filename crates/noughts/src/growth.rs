//! How fast one address may add to what is stored.

use crate::http::Address;
use crate::limits::{self, Limits};
use crate::throttle::Throttle;

pub struct Growth {
    pub new_guests: Throttle<Address>,
    pub sign_ups: Throttle<Address>,
    pub new_games: Throttle<Address>,
    pub new_tables: Throttle<Address>,
}

impl Growth {
    pub fn new(limits: Limits) -> Growth {
        let throttle = |rate| Throttle::new(limits.apply(rate));
        Growth {
            new_guests: throttle(limits::GUESTS_PER_ADDRESS),
            sign_ups: throttle(limits::SIGN_UPS_PER_ADDRESS),
            new_games: throttle(limits::NEW_GAMES_PER_ADDRESS),
            new_tables: throttle(limits::NEW_TABLES_PER_ADDRESS),
        }
    }
}
