use std::sync::{Arc, Mutex};

use noughts_table::time::Moment;

use crate::base::address::Address;
use crate::base::clock;
use crate::base::limits::{self, Limits};
use crate::base::registry::Registry;
use crate::base::throttle::Throttle;
use crate::services::growth::Growth;
use crate::services::guesses::Guesses;
use crate::services::passwords::Passwords;
use crate::services::topics::Topics;
use crate::store::handle::Store;
use crate::store::location::Location;
use crate::store::open::{self, Role};
use crate::store::pulse::Pulse;
use crate::store::records::player::PlayerId;
use crate::store::records::room_id::RoomId;

/// What the services share. Each of the files beside this one adds the verbs of one subject.
pub struct Services {
    pub store: Store,
    pub topics: Arc<Topics>,
    pub limits: Limits,
    pub growth: Growth,
    pub passwords: Passwords,
    pub(super) guesses: Guesses,
    /// Seats that are being taken just now, and so are not yet counted in the database.
    pub(super) seat_reservations: Registry<PlayerId, ()>,
    pub(super) room_turns: Registry<RoomId, ()>,
    pub(super) wrong_codes_by_player: Throttle<PlayerId>,
    pub(super) wrong_codes_by_address: Throttle<Address>,
    pub(super) pulse: Mutex<Pulse>,
}

impl Services {
    pub async fn start(database: &Location, limits: Limits) -> anyhow::Result<Services> {
        let topics = Arc::new(Topics::new(matches!(database, Location::Postgres(_))));
        let subscribers = topics.clone();
        let role = Role::Server(Arc::new(move |event| subscribers.publish(event)));
        let store = open::open(database, role).await?;
        Ok(Services {
            pulse: store.last_pulse().await?.into(),
            store,
            topics,
            limits,
            growth: Growth::new(limits),
            passwords: Passwords::new(limits),
            guesses: Guesses::new(limits),
            seat_reservations: Registry::default(),
            room_turns: Registry::default(),
            wrong_codes_by_player: Throttle::new(limits.apply(limits::WRONG_CODES_PER_PLAYER)),
            wrong_codes_by_address: Throttle::new(limits.apply(limits::WRONG_CODES_PER_ADDRESS)),
        })
    }

    pub fn now(&self) -> Moment {
        let wall = clock::now();
        Moment { wall, play: self.pulse.lock().unwrap().play_at(wall) }
    }
}
