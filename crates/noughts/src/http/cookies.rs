//! The two cookies. No script can read either.

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::{COOKIE, HeaderName, SET_COOKIE};
use axum::http::request::Parts;
use axum::response::AppendHeaders;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use sha2::{Digest, Sha256};

use super::PasswordHash;
use super::token::{Token, digest};
use crate::app::Shared;
use crate::http::{Problem, Result};

/// The names that release 0.1 gave its cookies on every server. They are read, and never given.
const OLD_SIGN_IN: &str = "noughts";
const OLD_KNOWN_BROWSER: &str = "noughts-known";
/// The most that browsers allow. When a token expires is up to the server.
const LONG_LIFE: Duration = Duration::days(400);

/// How long a browser keeps a sign-in.
#[derive(Clone, Copy, PartialEq)]
pub enum CookieLife {
    Long,
    UntilBrowserCloses,
}

/// A browser shares its cookies among all the ports of a host, so each site has names of its own.
pub struct CookieNames {
    /// Holds the token.
    pub sign_in: String,
    /// Shows that this browser once knew the password, and outlasts signing out. It names nobody,
    /// and goes only to the sign-in route.
    known_browser: String,
}

impl CookieNames {
    pub fn of(site_id: &str) -> CookieNames {
        let tag = hex::encode(&Sha256::digest(site_id)[..4]);
        CookieNames {
            sign_in: format!("noughts-{tag}"),
            known_browser: format!("noughts-known-{tag}"),
        }
    }

    pub fn token(&self, headers: &HeaderMap) -> Option<Token> {
        read(headers, &self.sign_in).or_else(|| read(headers, OLD_SIGN_IN)).map(Token)
    }

    pub fn is_known_browser(&self, headers: &HeaderMap, password: &PasswordHash) -> bool {
        // Comparing digests keeps the time taken from saying how much was right.
        let expected = digest(&known_browser_proof(password));
        let proof = read(headers, &self.known_browser).or_else(|| read(headers, OLD_KNOWN_BROWSER));
        proof.is_some_and(|proof| digest(&proof) == expected)
    }
}

/// It cannot be made without the stored salt, and lapses when the password changes.
fn known_browser_proof(password: &PasswordHash) -> String {
    digest(&password.0)
}

fn read(headers: &HeaderMap, name: &str) -> Option<String> {
    // Other sites on this host may have set cookies that are not ASCII.
    let lines = headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
}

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
        let has_old_sign_in = match read(&request.headers, OLD_SIGN_IN) {
            Some(token) => app.store.session(Token(token).hash()).await?.is_some(),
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

    pub fn sign_in(self, token: &Token, life: CookieLife) -> Self {
        self.set_token(&token.0, (life == CookieLife::Long).then_some(LONG_LIFE))
    }

    pub fn sign_out(self) -> Self {
        self.set_token("", Some(Duration::ZERO))
    }

    /// `None` clears the cookie.
    pub fn known_browser(mut self, password: Option<&PasswordHash>) -> Self {
        let life = if password.is_some() { LONG_LIFE } else { Duration::ZERO };
        let proof = password.map(known_browser_proof).unwrap_or_default();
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
