//! What happens around every API request.

use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, COOKIE, HeaderValue, ORIGIN, UPGRADE, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::http::app::Shared;
use crate::http::extract::bearer;
use crate::http::network::Network;
use crate::http::places::Place;
use crate::http::proxy_mistakes;
use crate::services::code::Code;
use crate::services::problem::{Problem, Result};

pub async fn guard(State(app): State<Shared>, request: Request, next: Next) -> Response {
    let mut response = run(&app, request, next).await.into_response();
    let headers = response.headers_mut();
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

async fn run(app: &Shared, request: Request, next: Next) -> Result<Response> {
    let (head, body) = request.into_parts();
    proxy_mistakes::report(&head, &app.network);
    let address = app.network.client(&head).address;
    app.count_request(address)?;
    if could_be_forged(&head) && is_from_another_site(&head, &app.network) {
        let detail = "This request came from another site, so it was refused.";
        return Err(Problem::new(Code::CrossSite, detail));
    }
    // Left in this task, a handler could be dropped between two steps that belong together.
    let handler = Place::of(&head).spawn(next.run(Request::from_parts(head, body)));
    handler.await.map_err(|_| Problem::unavailable("Something went wrong on the server."))
}

/// Whether the request could use or replace the cookie, which a browser adds unasked.
fn could_be_forged(head: &Parts) -> bool {
    let has = |name| head.headers.contains_key(name);
    bearer(&head.headers).is_none() && (!head.method.is_safe() || has(UPGRADE) && has(COOKIE))
}

fn is_from_another_site(head: &Parts, network: &Network) -> bool {
    let header = |name: &str| head.headers.get(name).map(|it| it.to_str().unwrap_or_default());
    // Browsers send this only to secure addresses, and not always with a socket.
    if let Some(site) = header("sec-fetch-site") {
        return !matches!(site, "same-origin" | "none");
    }
    header(ORIGIN.as_str()).is_some_and(|origin| !network.is_own_origin(origin, head))
}
