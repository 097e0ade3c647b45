//! Choosing, hashing and checking passwords, without holding up any other request.

use std::num::NonZero;
use std::thread::available_parallelism;

use icu_normalizer::ComposingNormalizerBorrowed as Normalizer;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::task::spawn_blocking;

use super::guesses::Attempt;
use super::{PasswordHash, name_key};
use crate::http::{Address, Problem, Result};
use crate::limits::{self, Limits, MAX_PASSWORD_CHARACTERS, MIN_PASSWORD_CHARACTERS};
use crate::throttle::Throttle;

/// Each hash takes 19 MiB.
const MOST_AT_ONCE: usize = 4;
/// Takes in zxcvbn's whole list of 30,000 passwords, and plain runs such as `abcdefgh`.
const COMMON_WITHIN_GUESSES: u64 = 30_001;
/// No common password is longer, and judging long ones is slow.
const LONGEST_COMMON: usize = 32;

/// A password in the one form that every keyboard agrees on, and the field that it came from.
pub struct Password {
    text: String,
    field: &'static str,
}

impl Password {
    /// Takes any text, for a caller that has limits of its own.
    pub fn new(typed: &str, field: &'static str) -> Password {
        Password { text: Normalizer::new_nfc().normalize(typed).into(), field }
    }

    pub fn parse(typed: &str, field: &'static str) -> Result<Password> {
        let password = Password::new(typed, field);
        if password.length() > MAX_PASSWORD_CHARACTERS {
            Err(password.refuse(format!("can have at most {MAX_PASSWORD_CHARACTERS} characters")))
        } else if typed.contains('\0') {
            Err(password.refuse("cannot hold the NUL character".into()))
        } else {
            Ok(password)
        }
    }

    /// Refuses the name that it would sign in with, whatever its case and spacing.
    pub fn unlike(self, name: &str) -> Result<Password> {
        let letters = |text| name_key(text).replace(' ', "");
        if letters(&self.text) == letters(name) {
            return Err(self.refuse("cannot be the same as your name".into()));
        }
        Ok(self)
    }

    /// Hashes a newly chosen password, if it is good enough. This blocks for some 20 ms.
    pub fn adopt(&self) -> Result<PasswordHash> {
        if self.length() < MIN_PASSWORD_CHARACTERS {
            return Err(self.refuse(format!("needs at least {MIN_PASSWORD_CHARACTERS} characters")));
        }
        if self.length() <= LONGEST_COMMON
            && zxcvbn::zxcvbn(&self.text, &[]).guesses() <= COMMON_WITHIN_GUESSES
        {
            let detail = "That password is too common, so it is easy to guess. \
                          Try two or three words that do not belong together.";
            return Err(Problem::invalid(detail).in_field(self.field));
        }
        Ok(PasswordHash::of(&self.text))
    }

    /// With no account to check against, it takes just as long to say no.
    fn matches(&self, stored: Option<&PasswordHash>) -> bool {
        let Some(stored) = stored else {
            std::hint::black_box(PasswordHash::of(&self.text));
            return false;
        };
        stored.matches(&self.text)
    }

    fn length(&self) -> usize {
        self.text.chars().count()
    }

    fn refuse(&self, rule: String) -> Problem {
        Problem::invalid(format!("A password {rule}.")).in_field(self.field)
    }
}

/// The queue for hashing.
pub struct Passwords {
    places: Semaphore,
    turns: Semaphore,
    by_address: Throttle<Address>,
}

impl Passwords {
    pub fn new(limits: Limits) -> Passwords {
        // One core is left for everything else.
        let spare_cores = available_parallelism().map_or(1, NonZero::get) - 1;
        Passwords {
            places: Semaphore::new(limits::WAITING_HASHES),
            turns: Semaphore::new(spare_cores.clamp(1, MOST_AT_ONCE)),
            by_address: Throttle::new(limits.apply(limits::HASHES_PER_ADDRESS)),
        }
    }

    /// [`Password::adopt`], when its turn comes.
    pub async fn adopt(&self, password: Password, from: Address) -> Result<PasswordHash> {
        let _turn = self.turn(from).await?;
        spawn_blocking(move || password.adopt()).await.expect("hashing does not panic")
    }

    /// Like [`Passwords::adopt`], however weak the password is.
    pub async fn adopt_any(&self, password: Password, from: Address) -> Result<PasswordHash> {
        let _turn = self.turn(from).await?;
        let hash = spawn_blocking(move || PasswordHash::of(&password.text));
        Ok(hash.await.expect("hashing does not panic"))
    }

    /// Whether the password is right. A wrong one counts against the attempt's limits.
    pub async fn verify(
        &self,
        password: Password,
        stored: Option<PasswordHash>,
        attempt: Attempt<'_>,
    ) -> Result<bool> {
        attempt.check()?;
        let _turn = self.turn(attempt.address).await?;
        // Guesses that were sent together all passed the first check.
        attempt.check()?;
        let right = spawn_blocking(move || password.matches(stored.as_ref()));
        let right = right.await.expect("hashing does not panic");
        if !right {
            attempt.count_as_wrong();
        }
        Ok(right)
    }

    async fn turn(&self, from: Address) -> Result<SemaphorePermit<'_>> {
        self.by_address.take(from).map_err(|wait| Problem::too_many("sign-ins from here", wait))?;
        let _place = self.places.try_acquire().map_err(|_| {
            Problem::unavailable("A lot of people are signing in. Please try again in a moment.")
        })?;
        Ok(self.turns.acquire().await.expect("the queue is never closed"))
    }
}
