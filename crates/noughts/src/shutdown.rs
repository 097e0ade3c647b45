//! Stopping the server without losing what has been begun.

use std::time::Duration;

use crate::http::Places;

/// Docker kills after ten seconds, and Windows five seconds after the window is closed.
/// The database needs some of that time.
const PATIENCE: Duration = Duration::from_secs(if cfg!(windows) { 2 } else { 5 });

/// Lets requests finish and sockets say goodbye. Whatever is cut off was never acknowledged.
pub async fn finish(places: &Places) {
    tracing::info!(connections = places.taken(), "Stopping");
    match tokio::time::timeout(PATIENCE, places.close()).await {
        Ok(()) => tracing::info!("Stopped"),
        Err(_) => tracing::warn!(connections = places.taken(), "Stopped before all had finished"),
    }
}
