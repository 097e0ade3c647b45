//! Room for connections. Counting them limits newcomers, and tells when a stop is complete.

use std::sync::Arc;

use axum::http::request::Parts;
use prometheus_client::metrics::counter::Counter;
use tokio::sync::{SetOnce, watch};
use tokio::task::JoinHandle;

use super::lists::Lists;

pub struct Places {
    pub capacity: usize,
    pub refused: Counter,
    pub lists: Lists,
    /// Sends nothing: it counts its receivers, and can wait for the last to go.
    holders: watch::Sender<()>,
    closing: Arc<SetOnce<()>>,
}

/// One connection's place, which the listener adds to each of its requests.
/// Work that can outlast the request, such as a socket or a write, keeps a clone.
#[derive(Clone)]
pub struct Place {
    _holder: Arc<watch::Receiver<()>>,
    closing: Arc<SetOnce<()>>,
}

impl Places {
    pub fn new(capacity: usize) -> Places {
        let (refused, lists, holders, closing) = Default::default();
        Places { capacity, refused, lists, holders, closing }
    }

    pub fn take(&self) -> Option<Place> {
        (self.taken() < self.capacity).then(|| Place {
            _holder: Arc::new(self.holders.subscribe()),
            closing: self.closing.clone(),
        })
    }

    pub fn taken(&self) -> usize {
        self.holders.receiver_count()
    }

    /// Asks all who hold a place to finish, and waits until they have.
    pub async fn close(&self) {
        let _ = self.closing.set(());
        self.holders.closed().await;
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

    /// Waits until the server begins to stop.
    pub async fn closing(&self) {
        self.closing.wait().await;
    }
}
