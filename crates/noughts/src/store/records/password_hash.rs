//! Argon2id at OWASP's parameters, in memory that goes back to the system afterwards.

use argon2::password_hash::phc::{self, Output, ParamsString, Salt};
use argon2::{Algorithm, Argon2, Block, Params, Version};

/// A hash touches 19 MiB. Asked for just that, the allocator keeps it, which doubles an idle server's
/// memory. Anything over 32 MiB it gives back, and untouched pages are free.
const RESERVED_BLOCKS: usize = 33 * 1024;

/// The hash with its salt and parameters, as a PHC string.
#[derive(Clone)]
pub struct PasswordHash(pub String);

impl PasswordHash {
    pub fn of(password: &str) -> PasswordHash {
        let (salt, params) = (Salt::generate(), Params::DEFAULT);
        let hash = phc::PasswordHash {
            algorithm: Algorithm::default().ident(),
            version: Some(Version::default().into()),
            params: ParamsString::try_from(&params).expect("the default parameters are valid"),
            hash: derive(password, &salt, params),
            salt: Some(salt),
        };
        PasswordHash(hash.to_string())
    }

    pub fn matches(&self, password: &str) -> bool {
        let compare = || {
            let stored = phc::PasswordHash::new(&self.0).ok()?;
            let derived = derive(password, stored.salt.as_ref()?, Params::try_from(&stored).ok()?)?;
            // Outputs are compared in constant time.
            Some(derived == stored.hash?)
        };
        compare().unwrap_or(false)
    }
}

fn derive(password: &str, salt: &Salt, params: Params) -> Option<Output> {
    let mut memory = Vec::with_capacity(RESERVED_BLOCKS);
    memory.resize(params.block_count(), Block::new());
    let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
    let argon = Argon2::from(params);
    argon.hash_password_into_with_memory(password.as_bytes(), salt, &mut output, memory).ok()?;
    Output::new(&output).ok()
}

#[cfg(test)]
mod tests {
    use argon2::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[test]
    fn agrees_with_the_library_in_both_directions() {
        let ours = PasswordHash::of("secret");
        assert!(Argon2::default().verify_password(b"secret", ours.0.as_str()).is_ok());
        let theirs = PasswordHash(Argon2::default().hash_password(b"secret").unwrap().to_string());
        assert!(theirs.matches("secret") && !theirs.matches("Secret"));
    }
}
