//! The one door that every request under `/ga` comes in and goes out by.
//!
//! Paths are matched here by their segments, since clients scatter slashes freely.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;

use super::error::{Error, Result};
use super::input::{Body, Query, header_token};
use super::{Realm, accounts, games, list, watch};
use crate::http::Place;

pub async fn serve(
    State(realm): State<Arc<Realm>>,
    Extension(place): Extension<Place>,
    request: Request,
) -> Response {
    let response = if request.method() == Method::OPTIONS {
        preflight(request.headers())
    } else {
        // In a task of its own, a change is announced even if its client hangs up.
        let handler = place.spawn(async move { route(&realm, request).await });
        handler.await.unwrap_or(Err(Error::UNAVAILABLE)).into_response()
    };
    for_any_origin(response)
}

/// What a server that is full answers, if the request is for this API, under whatever prefix.
pub fn turn_away<B>(request: &Request<B>) -> Option<Response> {
    let path = request.uri().path();
    let is_ours = path.split('/').any(|segment| segment == "ga") && !path.contains("/api/v1/");
    // A browser whose preflight is refused never gets as far as the reason.
    is_ours.then(|| {
        for_any_origin(match *request.method() {
            Method::OPTIONS => preflight(request.headers()),
            _ => Error::FULL.into_response(),
        })
    })
}

fn for_any_origin(mut response: Response) -> Response {
    for (name, value) in [
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
        (header::ACCESS_CONTROL_EXPOSE_HEADERS, "Retry-After"),
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn preflight(request: &HeaderMap) -> Response {
    let policy = [
        (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, PATCH, PUT, DELETE, OPTIONS"),
        (header::ACCESS_CONTROL_MAX_AGE, "600"),
        (header::VARY, "Access-Control-Request-Headers"),
    ];
    let mut response = (StatusCode::NO_CONTENT, policy).into_response();
    // Clients send made-up headers, and `*` would not cover `Authorization`.
    for names in request.get_all(header::ACCESS_CONTROL_REQUEST_HEADERS) {
        response.headers_mut().append(header::ACCESS_CONTROL_ALLOW_HEADERS, names.clone());
    }
    response
}

async fn route(realm: &Arc<Realm>, request: Request) -> Result<Response> {
    let (head, body) = request.into_parts();
    let from = realm.app.network.client(&head).address;
    realm.requests.take(from)?;

    let (method, uri) = (head.method.clone(), head.uri.clone());
    let path = percent_decode_str(uri.path()).decode_utf8_lossy();
    let segments: Vec<_> = path.split('/').filter(|it| !it.is_empty()).skip(1).collect();
    let place = Place::of(&head);
    let query = Query(uri.query().unwrap_or_default());
    let caller = accounts::identify(realm, header_token(&head.headers));
    let body = Body::read(Request::from_parts(head, body));
    // Neither of those runs until a route awaits it, and the token is always awaited first.

    match (method.as_str(), &segments[..]) {
        ("POST", ["sign-up" | "users"]) => accounts::sign_up(realm, from, body.await?).await,
        ("POST", ["sign-in" | "login"]) => accounts::sign_in(realm, from, body.await?).await,
        ("PATCH", ["change-password"] | ["change-password", _]) => {
            accounts::change_password(realm, from, caller.await?, body.await?).await
        }
        ("DELETE", ["sign-out"] | ["sign-out", _]) => {
            accounts::sign_out(realm, caller.await?).await
        }
        ("GET", ["games"]) => list::list(realm.clone(), from, caller.await?, query).await,
        ("POST", ["games"]) => {
            // Clients send all sorts here. It is read only so that the connection can be reused.
            let (caller, _) = (caller.await?, body.await?);
            games::create(realm, from, caller).await
        }
        ("GET", ["games", id]) => games::show(realm, caller.await?, id).await,
        ("PATCH" | "PUT", ["games", id]) => {
            games::update(realm, from, caller.await?, id, body.await?).await
        }
        ("DELETE", ["games", id]) => games::delete(realm, caller.await?, id).await,
        ("GET", ["games", id, "watch"]) => watch::watch(realm, from, place, id, query).await,
        _ => Err(Error::new(StatusCode::NOT_FOUND, "There is no such route.")),
    }
}
