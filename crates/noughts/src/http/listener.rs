//! The accept loop. `axum::serve` has no timeouts, so a silent client would stay for ever.

use std::net::IpAddr;
use std::pin::pin;
use std::time::{Duration, Instant};

use axum::Router;
use axum::http::Request;
use axum::response::IntoResponse;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;

use crate::base::limits;
use crate::http::ga::routes;
use crate::http::network::Peer;
use crate::http::places::{Place, Places};
use crate::services::problem::Problem;

/// An apology takes a descriptor too. Beyond this many at once, newcomers are simply cut off.
const APOLOGIES: usize = 8;
const APOLOGY_TIME: Duration = Duration::from_secs(2);
const WARNING_INTERVAL: Duration = Duration::from_secs(60);

pub async fn accept(listener: TcpListener, router: Router, places: &Places) -> ! {
    let apologies = Places::new(APOLOGIES);
    let mut next_warning = Instant::now();
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "Cannot accept a connection");
                // If the whole system is out of descriptors, trying again at once would only spin.
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        if let Some(place) = places.take() {
            tokio::spawn(converse(stream, peer.ip().to_canonical(), router.clone(), place));
            continue;
        }
        places.refused.inc();
        if Instant::now() >= next_warning {
            next_warning = Instant::now() + WARNING_INTERVAL;
            tracing::warn!(limit = places.capacity, "Full, so refusing new connections");
        }
        if let Some(place) = apologies.take() {
            tokio::spawn(apologise(stream, place));
        }
    }
}

async fn converse(stream: TcpStream, peer: IpAddr, router: Router, place: Place) {
    // A move is a few bytes that should leave at once. Failing here only makes it slower.
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(limits::WRITE_TIME));
    let service = service_fn(|mut request: Request<_>| {
        request.extensions_mut().insert(Peer(peer));
        request.extensions_mut().insert(place.clone());
        router.clone().oneshot(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        // This also runs between requests, and so closes a connection that is idle.
        .header_read_timeout(limits::READ_TIME)
        .max_header_size(limits::HEADER_BYTES)
        .max_buf_size(limits::HEADER_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), service);
    let mut connection = pin!(connection.with_upgrades());
    let outcome = tokio::select! {
        outcome = &mut connection => outcome,
        () = place.closing.cancelled() => {
            connection.as_mut().graceful_shutdown();
            connection.await
        }
    };
    if let Err(error) = outcome {
        tracing::debug!(%error, "A connection ended badly");
    }
}

async fn apologise(stream: TcpStream, _place: Place) {
    let service = service_fn(|request| async move {
        let problem = Problem::unavailable("The server is full. Please try again in a moment.");
        Ok::<_, !>(routes::turn_away(&request).unwrap_or_else(|| problem.into_response()))
    });
    let mut once = http1::Builder::new();
    once.keep_alive(false).max_header_size(limits::HEADER_BYTES);
    let connection = once.serve_connection(TokioIo::new(stream), service);
    let _ = timeout(APOLOGY_TIME, connection).await;
}
