use serde::{Deserialize, Serialize};

use super::Player;
use super::limits::EMAIL_BYTES;
use crate::accounts::{PasswordHash, TokenHash, digest, name_key};
use crate::clock::Micros;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct UserId(pub i64);

#[derive(Clone)]
pub struct Account {
    pub id: UserId,
    pub email: Email,
    pub password: PasswordHash,
    pub created_at: Micros,
    pub updated_at: Micros,
}

/// The user who sent a request.
pub struct Caller {
    pub id: UserId,
    pub email: Email,
    pub token: TokenHash,
}

impl Caller {
    pub fn as_player(&self) -> Player {
        Player { id: self.id, email: self.email.clone() }
    }
}

/// What a user signs in with, as it was typed. It need not look like an address.
#[derive(Clone)]
pub struct Email(pub String);

impl Email {
    /// PostgreSQL cannot store NUL.
    pub fn parse(typed: &str) -> Option<Email> {
        let fits = typed.len() <= EMAIL_BYTES && !typed.contains('\0');
        (fits && !name_key(typed).is_empty()).then(|| Email(typed.to_owned()))
    }

    pub fn masked(&self) -> String {
        format!("{}***", self.0.chars().next().filter(char::is_ascii_alphanumeric).unwrap_or('*'))
    }

    /// Whether it could harm a page that puts it into HTML unescaped.
    pub fn has_markup(&self) -> bool {
        self.0.contains(['<', '>', '&', '"', '\'', '`'])
    }

    /// The same for every way of writing this address, and short enough for any index.
    pub fn key(&self) -> String {
        digest(&name_key(&self.0))
    }
}
