use axum::extract::FromRequestParts;
use axum::http::header::{HeaderName, SET_COOKIE};
use axum::http::request::Parts;
use axum::response::AppendHeaders;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use crate::http::app::Shared;
use crate::http::cookies::{self, OLD_SIGN_IN};
use crate::services::problem::{Problem, Result};
use crate::store::records::password_hash::PasswordHash;
use crate::store::records::token::Token;

/// The most that browsers allow. When a token expires is up to the server.
const LONG_LIFE: Duration = Duration::days(400);

/// The cookies that a response sets.
pub struct SetCookies {
    app: Shared,
    secure: bool,
    has_old_sign_in: bool,
    headers: Vec<(HeaderName, String)>,
}

pub type CookieHeaders = AppendHeaders<Vec<(HeaderName, String)>>;

impl FromRequestParts<Shared> for SetCookies {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Shared) -> Result<SetCookies> {
        let has_old_sign_in = match cookies::read(&request.headers, OLD_SIGN_IN) {
            Some(token) => app.services.store.session(Token(token).hash()).await?.is_some(),
            None => false,
        };
        let secure = app.network.client(request).https;
        Ok(SetCookies { app: app.clone(), secure, has_old_sign_in, headers: Vec::new() })
    }
}

impl SetCookies {
    /// Whether the cookie of the old name holds a token of ours, rather than another server's.
    pub fn has_old_sign_in(&self) -> bool {
        self.has_old_sign_in
    }

    pub fn sign_in(self, token: &Token, ends_with_browser: bool) -> Self {
        self.set_token(&token.0, (!ends_with_browser).then_some(LONG_LIFE))
    }

    pub fn sign_out(self) -> Self {
        self.set_token("", Some(Duration::ZERO))
    }

    /// `None` clears the cookie.
    pub fn known_browser(mut self, password: Option<&PasswordHash>) -> Self {
        let life = if password.is_some() { LONG_LIFE } else { Duration::ZERO };
        let proof = password.map(cookies::known_browser_proof).unwrap_or_default();
        let name = &self.app.cookie_names.known_browser;
        self.headers.push(self.header(name, &proof, "/api/v1/sessions", Some(life)));
        self
    }

    pub fn headers(self) -> CookieHeaders {
        AppendHeaders(self.headers)
    }

    fn set_token(mut self, token: &str, life: Option<Duration>) -> Self {
        self.headers.push(self.header(&self.app.cookie_names.sign_in, token, "/", life));
        // Left there, it would sign its owner in again as soon as the new cookie had gone.
        if self.has_old_sign_in {
            self.headers.push(self.header(OLD_SIGN_IN, "", "/", Some(Duration::ZERO)));
        }
        self
    }

    fn header(
        &self,
        name: &str,
        value: &str,
        path: &str,
        life: Option<Duration>,
    ) -> (HeaderName, String) {
        let mut cookie = Cookie::build((name, value))
            .path(format!("{}{path}", self.app.network.prefix()))
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.secure)
            .build();
        cookie.set_max_age(life);
        (SET_COOKIE, cookie.to_string())
    }
}
