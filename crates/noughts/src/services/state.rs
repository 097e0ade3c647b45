use std::sync::Arc;

use crate::base::limits::Limits;
use crate::base::registry::Registry;
use crate::services::growth::Growth;
use crate::services::guesses::Guesses;
use crate::services::passwords::Passwords;
use crate::services::topics::Topics;
use crate::store::handle::Store;
use crate::store::location::Location;
use crate::store::open::{self, Role};
use crate::store::records::player::PlayerId;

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
}

impl Services {
    pub async fn start(database: &Location, limits: Limits) -> anyhow::Result<Services> {
        let topics = Arc::new(Topics::new(matches!(database, Location::Postgres(_))));
        let subscribers = topics.clone();
        let role = Role::Server(Arc::new(move |event| subscribers.publish(event)));
        Ok(Services {
            store: open::open(database, role).await?,
            topics,
            limits,
            growth: Growth::new(limits),
            passwords: Passwords::new(limits),
            guesses: Guesses::new(limits),
            seat_reservations: Registry::default(),
        })
    }
}
