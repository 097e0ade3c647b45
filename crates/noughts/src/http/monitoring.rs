//! What Prometheus can ask for. It has a port of its own, so no proxy passes it on by accident.

use std::time::Instant;

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::Method;
use axum::http::header::CONTENT_TYPE;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use prometheus_client::encoding::text;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;

use crate::http::app::{App, Shared};
use crate::http::metrics::Exchange;

const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Counts and logs each request.
pub async fn observe(State(app): State<Shared>, request: Request, next: Next) -> Response {
    let method = match *request.method() {
        Method::GET | Method::HEAD | Method::OPTIONS => request.method().as_str(),
        Method::POST | Method::PUT | Method::PATCH | Method::DELETE => request.method().as_str(),
        _ => "other",
    };
    let route = request.extensions().get().map_or("other", MatchedPath::as_str);
    let (method, route, began) = (method.to_owned(), route.to_owned(), Instant::now());

    let response = next.run(request).await;
    let (status, seconds) = (response.status().as_u16(), began.elapsed().as_secs_f64());
    tracing::debug!(method, route, status, seconds, "Answered");
    app.metrics.requests.get_or_create(&Exchange { method, route, status }).observe(seconds);
    response
}

pub fn router(app: Shared) -> Router {
    Router::new().route("/metrics", get(report)).with_state(app)
}

async fn report(State(app): State<Shared>) -> impl IntoResponse {
    let App { metrics, places, .. } = &*app;
    let gauge = |count: usize| ConstGauge::new(count as i64);
    let mut registry = Registry::with_prefix("noughts");
    registry.register(
        "request_duration_seconds",
        "The time to answer an HTTP request",
        metrics.requests.clone(),
    );
    registry.register(
        "socket_action_duration_seconds",
        "The time to judge and commit an action that came by socket",
        metrics.socket_actions.clone(),
    );
    registry.register("connections", "Open connections and sockets", gauge(places.taken.len()));
    registry.register("connections_limit", "The most that may be open", gauge(places.capacity));
    registry.register("connections_refused", "Newcomers turned away", places.refused.clone());

    let mut body = String::new();
    text::encode(&mut body, &registry).expect("a string takes any text");
    ([(CONTENT_TYPE, MEDIA_TYPE)], body)
}
