use crate::base::clock::{self, DAY, Micros};
use crate::base::limits::{ACCOUNT_TOKEN_LIFE, GUEST_TOKEN_LIFE};
use crate::store::records::player::PlayerId;
use crate::store::records::token::TokenHash;

/// One sign-in, and so the player who sent a request.
#[derive(Clone)]
pub struct Session {
    pub player: PlayerId,
    /// A guest has none.
    pub name: Option<String>,
    pub token: TokenHash,
    /// When the token was last renewed, before this request.
    pub used_at: Micros,
    pub ends_with_browser: bool,
}

pub struct NewSession {
    pub token: TokenHash,
    pub ends_with_browser: bool,
}

impl Session {
    pub fn is_guest(&self) -> bool {
        self.name.is_none()
    }

    pub fn is_due_for_renewal(&self) -> bool {
        self.used_at < clock::ago(DAY)
    }

    pub fn has_expired(&self) -> bool {
        self.used_at
            < clock::ago(if self.is_guest() { GUEST_TOKEN_LIFE } else { ACCOUNT_TOKEN_LIFE })
    }
}
