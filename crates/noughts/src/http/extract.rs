use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

use super::token::Token;
use super::{CookieLife, PlayerId, TokenHash};
use crate::app::{App, Shared};
use crate::clock::{self, DAY, Micros};
use crate::http::{Problem, Result};
use crate::limits::{ACCOUNT_TOKEN_LIFE, GUEST_TOKEN_LIFE};

/// The player who sent a request. A handler that takes one is closed to everyone else.
#[derive(Clone)]
pub struct Caller {
    pub id: PlayerId,
    /// A guest has none.
    pub name: Option<String>,
    pub token: TokenHash,
    /// When the token was last renewed, before this request.
    pub used_at: Micros,
    pub cookie_life: CookieLife,
}

impl Caller {
    pub fn is_guest(&self) -> bool {
        self.name.is_none()
    }

    pub fn is_due_for_renewal(&self) -> bool {
        self.used_at < clock::ago(DAY)
    }

    /// Looks up the bearer token or, if there is none, the cookie.
    pub async fn identify(app: &App, headers: &HeaderMap) -> Result<Option<Caller>> {
        let Some(token) = bearer(headers).or_else(|| app.cookie_names.token(headers)) else {
            return Ok(None);
        };
        let Some(caller) = app.store.session(token.hash()).await? else { return Ok(None) };
        let life = if caller.is_guest() { GUEST_TOKEN_LIFE } else { ACCOUNT_TOKEN_LIFE };
        if caller.used_at < clock::ago(life) {
            return Ok(None);
        }
        // A full disk should not stop anyone from reading.
        if caller.is_due_for_renewal()
            && let Err(error) = app.store.renew_session(caller.token.clone()).await
        {
            tracing::warn!(%error, "Cannot renew a sign-in");
        }
        Ok(Some(caller))
    }
}

impl FromRequestParts<Shared> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Shared) -> Result<Caller> {
        Caller::identify(app, &request.headers).await?.ok_or_else(Problem::signed_out)
    }
}

/// A browser with an old cookie is just a visitor, but a program is told that its token is bad.
impl OptionalFromRequestParts<Shared> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Shared) -> Result<Option<Caller>> {
        match Caller::identify(app, &request.headers).await? {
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
