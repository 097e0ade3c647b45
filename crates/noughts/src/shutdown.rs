//! Stopping when asked, without losing what has been begun.

use std::io;
use std::time::Duration;

use crate::http::Places;

/// Less than the ten seconds after which Docker kills.
const PATIENCE: Duration = Duration::from_secs(5);

/// From this call on, SIGTERM and Ctrl+C complete the future instead of ending the process.
#[cfg(unix)]
pub fn requested() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
pub fn requested() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

/// Lets requests finish and sockets say goodbye. Whatever is cut off was never acknowledged.
pub async fn finish(places: &Places) {
    tracing::info!(connections = places.taken(), "Stopping");
    match tokio::time::timeout(PATIENCE, places.close()).await {
        Ok(()) => tracing::info!("Stopped"),
        Err(_) => tracing::warn!(connections = places.taken(), "Stopped before all had finished"),
    }
}
