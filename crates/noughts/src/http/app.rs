use std::sync::Arc;

use crate::base::address::Address;
use crate::base::limits::REQUESTS_PER_ADDRESS;
use crate::base::registry::Registry;
use crate::base::throttle::Throttle;
use crate::http::cookies::CookieNames;
use crate::http::lists::Lists;
use crate::http::metrics::Metrics;
use crate::http::network::Network;
use crate::http::places::Places;
use crate::services::problem::{Problem, Result};
use crate::services::state::Services;

pub type Shared = Arc<App>;

/// What the routes share.
pub struct App {
    pub services: Services,
    pub network: Network,
    pub cookie_names: CookieNames,
    pub places: Places,
    pub lists: Lists,
    pub metrics: Metrics,
    pub sockets: Registry<Address, ()>,
    requests: Throttle<Address>,
}

impl App {
    pub fn new(services: Services, network: Network, places: Places) -> Shared {
        Arc::new(App {
            cookie_names: CookieNames::of(services.store.site_id()),
            requests: Throttle::new(services.limits.apply(REQUESTS_PER_ADDRESS)),
            services,
            network,
            places,
            lists: Lists::default(),
            metrics: Metrics::default(),
            sockets: Registry::default(),
        })
    }

    pub fn count_request(&self, from: Address) -> Result<()> {
        self.requests.take(from).map_err(|wait| Problem::too_many("requests", wait))
    }
}
