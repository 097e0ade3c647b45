//! Reading the two cookies. No script can read either.

use axum::http::HeaderMap;
use axum::http::header::COOKIE;
use cookie::Cookie;
use sha2::{Digest, Sha256};

use crate::store::records::password_hash::PasswordHash;
use crate::store::records::token::{Token, digest};

/// The names that release 0.1 gave its cookies on every server. They are read, and never given.
pub const OLD_SIGN_IN: &str = "noughts";
const OLD_KNOWN_BROWSER: &str = "noughts-known";
/// A browser shares its cookies among all the ports of a host, so each site has names of its own.
pub struct CookieNames {
    /// Holds the token.
    pub sign_in: String,
    /// Shows that this browser once knew the password, and outlasts signing out. It names nobody,
    /// and goes only to the sign-in route.
    pub known_browser: String,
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
pub fn known_browser_proof(password: &PasswordHash) -> String {
    digest(&password.0)
}

pub fn read(headers: &HeaderMap, name: &str) -> Option<String> {
    // Other sites on this host may have set cookies that are not ASCII.
    let lines = headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
}
