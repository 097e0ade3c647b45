//! What the server counts as it works.

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::Histogram;

const BUCKET_SECONDS: [f64; 11] = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 5.0];

pub struct Metrics {
    pub requests: Family<Exchange, Histogram, fn() -> Histogram>,
    pub socket_actions: Histogram,
}

/// No label holds what a client typed, so they are few and tell no secrets.
#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
pub struct Exchange {
    pub method: String,
    pub route: String,
    pub status: u16,
}

impl Default for Metrics {
    fn default() -> Metrics {
        let durations: fn() -> Histogram = || Histogram::new(BUCKET_SECONDS);
        Metrics { requests: Family::new_with_constructor(durations), socket_actions: durations() }
    }
}
