//! The accept loop. `axum::serve` has no header timeout, so a silent client would stay for ever.

use std::net::IpAddr;
use std::time::Duration;

use axum::Router;
use axum::http::Request;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tower::ServiceExt;

use super::client::Peer;
use crate::limits;

pub async fn accept(listener: TcpListener, router: Router) -> ! {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                tokio::spawn(converse(stream, peer.ip().to_canonical(), router.clone()));
            }
            Err(error) => {
                tracing::warn!(%error, "Cannot accept a connection");
                // Out of file descriptors, trying again at once would only spin.
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn converse(stream: TcpStream, peer: IpAddr, router: Router) {
    // A move is a few bytes that should leave at once. Failing here only makes it slower.
    let _ = stream.set_nodelay(true);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(Peer(peer));
        router.clone().oneshot(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::READ_TIME)
        .max_buf_size(limits::HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    if let Err(error) = connection.with_upgrades().await {
        tracing::debug!(%error, "A connection ended badly");
    }
}
