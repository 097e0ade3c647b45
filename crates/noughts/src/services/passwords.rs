//! Choosing, hashing and checking passwords, without holding up any other request.

use std::num::NonZero;
use std::thread::available_parallelism;

use icu_normalizer::ComposingNormalizerBorrowed as Normalizer;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::base::address::Address;
use crate::base::limits::{self, Limits, MAX_PASSWORD_CHARACTERS, MIN_PASSWORD_CHARACTERS};
use crate::base::registry::Registry;
use crate::base::throttle::Throttle;
use crate::services::code::Reason;
use crate::services::guesses::Attempt;
use crate::services::problem::{Problem, Result};
use crate::store::records::name::name_key;
use crate::store::records::password_hash::PasswordHash;

/// Each hash takes 19 MiB.
const MOST_AT_ONCE: usize = 4;
/// Takes in zxcvbn's whole list of 30,000 passwords, and plain runs such as `abcdefgh`.
const COMMON_WITHIN_GUESSES: u64 = 30_001;
/// No common password is longer, and judging long ones is slow.
const LONGEST_COMMON: usize = 32;

/// A password in the one form that every keyboard agrees on, and the field that it came from.
pub struct Password {
    text: String,
    pub field: &'static str,
}

impl Password {
    /// Takes any text, for a caller that has limits of its own.
    pub fn new(typed: &str, field: &'static str) -> Password {
        Password { text: Normalizer::new_nfc().normalize(typed).into(), field }
    }

    pub fn parse(typed: &str, field: &'static str) -> Result<Password> {
        let password = Password::new(typed, field);
        if password.length() > MAX_PASSWORD_CHARACTERS {
            Err(password.refuse(
                Reason::LongPassword,
                format!("can have at most {MAX_PASSWORD_CHARACTERS} characters"),
            ))
        } else if typed.contains('\0') {
            Err(password.refuse(Reason::ControlInPassword, "cannot hold the NUL character".into()))
        } else {
            Ok(password)
        }
    }

    /// Refuses the name that it would sign in with, whatever its case and spacing.
    pub fn unlike(self, name: &str) -> Result<Password> {
        let letters = |text| name_key(text).replace(' ', "");
        if letters(&self.text) == letters(name) {
            return Err(
                self.refuse(Reason::PasswordLikeName, "cannot be the same as your name".into())
            );
        }
        Ok(self)
    }

    /// Hashes a newly chosen password, if it is good enough. This blocks for some 20 ms.
    pub fn adopt(&self) -> Result<PasswordHash> {
        if self.length() < MIN_PASSWORD_CHARACTERS {
            return Err(self.refuse(
                Reason::ShortPassword,
                format!("needs at least {MIN_PASSWORD_CHARACTERS} characters"),
            ));
        }
        if self.length() <= LONGEST_COMMON
            && zxcvbn::zxcvbn(&self.text, &[]).guesses() <= COMMON_WITHIN_GUESSES
        {
            let detail = "That password is too common, so it is easy to guess. \
                          Try two or three words that do not belong together.";
            return Err(Problem::invalid(detail)
                .in_field(self.field)
                .because(Reason::CommonPassword));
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

    fn refuse(&self, reason: Reason, rule: String) -> Problem {
        Problem::invalid(format!("A password {rule}.")).in_field(self.field).because(reason)
    }
}

/// The queue for hashing. Addresses take turns, so a crowd at one does not hold up the others.
pub struct Passwords {
    at_once: usize,
    places: Semaphore,
    turns: Semaphore,
    turns_by_address: Registry<Address, Semaphore>,
    by_address: Throttle<Address>,
    most_waiting_by_address: Option<usize>,
}

impl Passwords {
    pub fn new(limits: Limits) -> Passwords {
        // One core is left for everything else.
        let spare_cores = available_parallelism().map_or(1, NonZero::get) - 1;
        let at_once = spare_cores.clamp(1, MOST_AT_ONCE);
        Passwords {
            at_once,
            places: Semaphore::new(limits::WAITING_HASHES),
            turns: Semaphore::new(at_once),
            turns_by_address: Registry::default(),
            by_address: Throttle::new(limits.apply(limits::HASHES_PER_ADDRESS)),
            most_waiting_by_address: limits.apply(limits::WAITING_HASHES_PER_ADDRESS),
        }
    }

    /// [`Password::adopt`], when its turn comes.
    pub async fn adopt(&self, password: Password, from: Address) -> Result<PasswordHash> {
        self.in_turn(from, aside(move || password.adopt())).await?
    }

    /// Like [`Passwords::adopt`], however weak the password is.
    pub async fn adopt_any(&self, password: Password, from: Address) -> Result<PasswordHash> {
        self.in_turn(from, aside(move || PasswordHash::of(&password.text))).await
    }

    /// Whether the password is right. A wrong one counts against the attempt's limits.
    pub async fn verify(&self, password: Password, mut attempt: Attempt<'_>) -> Result<bool> {
        // Whoever would be refused need not queue. The charge is not held meanwhile, or a queue of
        // right passwords would use up the allowance for wrong ones.
        attempt.charge()?;
        let from = attempt.address;
        let check = async {
            let (charge, stored) = (attempt.charge()?, attempt.stored.take());
            let right = aside(move || password.matches(stored.as_ref())).await;
            if right {
                attempt.was_right()
            } else {
                attempt.was_wrong(charge)
            }
            Ok(right)
        };
        self.in_turn(from, check).await?
    }

    async fn in_turn<T>(&self, from: Address, work: impl Future<Output = T>) -> Result<T> {
        const OPEN: &str = "the queue is never closed";
        let busy = || {
            Problem::unavailable("A lot of people are signing in. Please try again in a moment.")
        };
        let _place = self.places.try_acquire().map_err(|_| busy())?;
        let own_turns = self.turns_by_address.hold(from, || Semaphore::new(self.at_once));
        if self.most_waiting_by_address.is_some_and(|most| own_turns.holders > most) {
            return Err(busy());
        }
        self.by_address.take(from).map_err(|wait| Problem::too_many("sign-ins from here", wait))?;
        let _own_turn = own_turns.acquire().await.expect(OPEN);
        let _turn = self.turns.acquire().await.expect(OPEN);
        Ok(work.await)
    }
}

async fn aside<T: Send + 'static>(hash: impl FnOnce() -> T + Send + 'static) -> T {
    spawn_blocking(hash).await.expect("hashing does not panic")
}
