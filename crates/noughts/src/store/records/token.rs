use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::base::random;

/// The secret that proves a sign-in. Send it as `Authorization: Bearer TOKEN`.
#[derive(Serialize, ToSchema)]
pub struct Token(pub String);

/// All that is stored of a token. A fast hash is enough for a secret that cannot be guessed.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TokenHash(pub String);

impl Token {
    pub fn generate() -> Token {
        Token(hex::encode(random::bytes::<32>()))
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash(digest(&self.0))
    }
}

pub fn digest(secret: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(secret))
}
