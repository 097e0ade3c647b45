//! When each player was last connected at each table, for as long as that matters.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::base::limits::ABSENCE_BEFORE_ABANDONING;
use crate::base::sweep::sweep;
use crate::store::records::player::PlayerId;
use crate::store::records::table_id::TableId;

pub struct Departures {
    /// Nothing is known of who was connected before this.
    watched_since: Mutex<Instant>,
    times: Mutex<HashMap<(TableId, PlayerId), Instant>>,
}

impl Departures {
    pub fn note(&self, table: TableId, players: &[PlayerId]) {
        let mut times = self.times.lock().unwrap();
        for &player in players {
            sweep(&mut times, |time| time.elapsed() < ABSENCE_BEFORE_ABANDONING);
            times.insert((table, player), Instant::now());
        }
    }

    /// After an outage, everyone gets their whole time to come back.
    pub fn forget(&self) {
        *self.watched_since.lock().unwrap() = Instant::now();
    }

    /// How long a player who is not connected has certainly been away.
    pub fn absence(&self, table: TableId, player: PlayerId) -> Duration {
        let left = self.times.lock().unwrap().get(&(table, player)).copied();
        left.into_iter().fold(*self.watched_since.lock().unwrap(), Instant::max).elapsed()
    }
}

impl Default for Departures {
    fn default() -> Departures {
        Departures { watched_since: Instant::now().into(), times: Mutex::default() }
    }
}
