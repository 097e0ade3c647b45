//! Room for connections. Counting them limits newcomers, and tells when a stop is complete.

use std::sync::Arc;
use std::time::Duration;

use axum::http::request::Parts;
use prometheus_client::metrics::counter::Counter;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

/// Docker kills after ten seconds, and Windows five seconds after the window is closed.
/// The database needs some of that time.
const STOPPING_TIME: Duration = Duration::from_secs(if cfg!(windows) { 2 } else { 5 });

#[derive(Default)]
pub struct Places {
    pub capacity: usize,
    pub refused: Counter,
    pub taken: TaskTracker,
    closing: CancellationToken,
}

/// One connection's place, which the listener adds to each of its requests.
/// Work that can outlast the request, such as a socket or a write, keeps a clone.
#[derive(Clone)]
pub struct Place {
    _counted: Arc<TaskTrackerToken>,
    pub closing: CancellationToken,
}

impl Places {
    pub fn new(capacity: usize) -> Places {
        Places { capacity, ..Places::default() }
    }

    pub fn take(&self) -> Option<Place> {
        (self.taken.len() < self.capacity)
            .then(|| Place { _counted: self.taken.token().into(), closing: self.closing.clone() })
    }

    /// Lets requests finish and sockets say goodbye. Whatever is cut off was never acknowledged.
    pub async fn close(&self) {
        tracing::info!(connections = self.taken.len(), "Stopping");
        self.closing.cancel();
        self.taken.close();
        match tokio::time::timeout(STOPPING_TIME, self.taken.wait()).await {
            Ok(()) => tracing::info!("Stopped"),
            Err(_) => {
                tracing::warn!(connections = self.taken.len(), "Stopped before all had finished")
            }
        }
    }
}

impl Place {
    pub fn of(request: &Parts) -> Place {
        request.extensions.get::<Place>().expect("the listener adds it").clone()
    }

    /// Runs `work` to its end, even if the client hangs up or the server begins to stop.
    pub fn spawn<F: Future<Output: Send> + Send + 'static>(self, work: F) -> JoinHandle<F::Output> {
        tokio::spawn(async move {
            let _place = self;
            work.await
        })
    }
}
