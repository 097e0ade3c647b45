//! The two cookies. No script can read either.

use axum::http::HeaderMap;
use axum::http::header::{COOKIE, HeaderName, SET_COOKIE};
use axum::response::AppendHeaders;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::PasswordHash;
use super::token::{Token, digest};
use crate::http::{Client, Network};

/// Holds the token.
pub const SIGN_IN_COOKIE: &str = "noughts";
/// Shows that this browser once knew the password, and outlasts signing out. It names nobody,
/// and goes only to the sign-in route.
const KNOWN_BROWSER_COOKIE: &str = "noughts-known";
/// The most that browsers allow. When a token expires is up to the server.
const LIFE: Duration = Duration::days(400);

pub fn token(headers: &HeaderMap) -> Option<Token> {
    read(headers, SIGN_IN_COOKIE).map(Token)
}

pub fn is_known_browser(headers: &HeaderMap, password: &PasswordHash) -> bool {
    // Comparing digests keeps the time taken from saying how much was right.
    let expected = digest(&known_browser_proof(password));
    read(headers, KNOWN_BROWSER_COOKIE).is_some_and(|proof| digest(&proof) == expected)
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
pub struct SetCookies<'a> {
    prefix: &'a str,
    secure: bool,
    headers: Vec<(HeaderName, String)>,
}

pub type CookieHeaders = AppendHeaders<Vec<(HeaderName, String)>>;

impl<'a> SetCookies<'a> {
    pub fn new(network: &'a Network, client: Client) -> Self {
        SetCookies { prefix: network.prefix(), secure: client.https, headers: Vec::new() }
    }

    /// `None` clears the cookie.
    pub fn token(self, token: Option<&Token>) -> Self {
        self.set(SIGN_IN_COOKIE, "/", token.map(|token| token.0.clone()))
    }

    /// `None` clears the cookie.
    pub fn known_browser(self, password: Option<&PasswordHash>) -> Self {
        self.set(KNOWN_BROWSER_COOKIE, "/api/v1/sessions", password.map(known_browser_proof))
    }

    pub fn headers(self) -> CookieHeaders {
        AppendHeaders(self.headers)
    }

    fn set(mut self, name: &str, path: &str, value: Option<String>) -> Self {
        let life = if value.is_some() { LIFE } else { Duration::ZERO };
        let cookie = Cookie::build((name, value.unwrap_or_default()))
            .path(format!("{}{path}", self.prefix))
            .max_age(life)
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.secure);
        self.headers.push((SET_COOKIE, cookie.to_string()));
        self
    }
}
