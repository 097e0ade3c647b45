use crate::base::address::Address;
use crate::base::limits::{NEW_GAMES_PER_ADDRESS, REQUESTS_PER_ADDRESS, SIGN_UPS_PER_ADDRESS};
use crate::base::registry::Registry;
use crate::base::throttle::Throttle;
use crate::http::app::Shared;
use crate::http::ga::joins::JoinLimit;
use crate::services::guesses::Guesses;

pub struct Realm {
    pub app: Shared,
    pub shows_emails: bool,
    pub guesses: Guesses,
    pub joins: JoinLimit,
    pub streams: Registry<Address, ()>,
    pub requests: Throttle<Address>,
    pub sign_ups: Throttle<Address>,
    pub new_games: Throttle<Address>,
}

impl Realm {
    pub fn new(app: Shared, shows_emails: bool) -> Realm {
        let limits = app.services.limits;
        let throttle = |rate| Throttle::new(limits.apply(rate));
        Realm {
            app,
            shows_emails,
            guesses: Guesses::new(limits),
            joins: JoinLimit::new(limits),
            streams: Registry::default(),
            requests: throttle(REQUESTS_PER_ADDRESS),
            sign_ups: throttle(SIGN_UPS_PER_ADDRESS),
            new_games: throttle(NEW_GAMES_PER_ADDRESS),
        }
    }
}
