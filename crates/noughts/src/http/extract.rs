//! What a handler can ask to be told of whoever sent its request.

use std::net::IpAddr;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::HeaderMap;
use axum::http::header::{AUTHORIZATION, HOST};
use axum::http::request::Parts;
use axum::http::uri::Authority;

use crate::http::app::{App, Shared};
use crate::http::network::{BaseUrl, Client};
use crate::services::problem::{Problem, Result};
use crate::services::topics::SignInEnd;
use crate::store::records::player::PlayerId;
use crate::store::records::session::Session;
use crate::store::records::token::Token;

/// The longest domain name, with a port.
const LONGEST_HOST: usize = 260;

pub async fn identify(app: &App, headers: &HeaderMap) -> Result<Option<Session>> {
    match token(app, headers) {
        Some(token) => app.services.identify(token.hash()).await,
        None => Ok(None),
    }
}

fn token(app: &App, headers: &HeaderMap) -> Option<Token> {
    bearer(headers).or_else(|| app.cookie_names.token(headers))
}

/// A signed-in caller whose connection must end when their sign-in does.
pub struct Watched(pub PlayerId, pub SignInEnd);

impl OptionalFromRequestParts<Shared> for Watched {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Shared) -> Result<Option<Watched>> {
        // Subscribing before the look-up leaves no gap in which a sign-out is missed.
        let end =
            token(app, &request.headers).map(|it| app.services.topics.watch_sign_in(it.hash()));
        let caller = Option::<Session>::from_request_parts(request, app).await?;
        Ok(caller.zip(end).map(|(caller, end)| Watched(caller.player, end)))
    }
}

/// A handler that takes one is closed to everyone else.
impl FromRequestParts<Shared> for Session {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Shared) -> Result<Session> {
        identify(app, &request.headers).await?.ok_or_else(Problem::signed_out)
    }
}

/// A browser with an old cookie is just a visitor, but a program is told that its token is bad.
impl OptionalFromRequestParts<Shared> for Session {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Shared) -> Result<Option<Session>> {
        match identify(app, &request.headers).await? {
            None if bearer(&request.headers).is_some() => Err(Problem::signed_out()),
            caller => Ok(caller),
        }
    }
}

/// Other schemes are not ours: a proxy in front may ask for a password of its own.
pub fn bearer(headers: &HeaderMap) -> Option<Token> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| Token(token.trim().to_owned()))
}

impl FromRequestParts<Shared> for Client {
    type Rejection = !;

    async fn from_request_parts(
        request: &mut Parts,
        app: &Shared,
    ) -> std::result::Result<Client, !> {
        Ok(app.network.client(request))
    }
}

impl FromRequestParts<Shared> for BaseUrl {
    type Rejection = !;

    async fn from_request_parts(
        request: &mut Parts,
        app: &Shared,
    ) -> std::result::Result<BaseUrl, !> {
        let network = &app.network;
        let host = request.headers.get(HOST).and_then(|it| Authority::try_from(it.as_bytes()).ok());
        let host = host.filter(|host| host.as_str().len() <= LONGEST_HOST);
        let host = host.unwrap_or(Authority::from_static("localhost"));
        Ok(BaseUrl(match network.shared_url() {
            Some(url) if network.public_url.is_some() || means_this_computer(&host) => url,
            _ if network.client(request).https => format!("https://{host}"),
            _ => format!("http://{host}"),
        }))
    }
}

fn means_this_computer(host: &Authority) -> bool {
    match host.host().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => ip.is_loopback() || ip.is_unspecified(),
        Err(_) => host.host().eq_ignore_ascii_case("localhost"),
    }
}
