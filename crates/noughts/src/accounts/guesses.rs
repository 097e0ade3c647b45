//! Slows the guessing of passwords, without letting a stranger lock the owner out.
//!
//! Wrong passwords are counted for each guesser of an account, so one guesser's failures cost
//! another nothing. When many addresses attack one account, each gets a single try at a time:
//! that is little use to them, and enough for the owner.

use crate::http::{Address, Problem, Result};
use crate::limits::{self, Limits};
use crate::throttle::Throttle;

pub struct Guesses {
    by_guesser: Throttle<(String, Guesser)>,
    by_account: Throttle<String>,
    by_address: Throttle<Address>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Guesser {
    Stranger(Address),
    /// A browser that has signed in with this password before. In a school it shares its address
    /// with any prankster, so the address says nothing about it.
    KnownBrowser,
    SignedIn,
}

/// One try at one account's password.
pub struct Attempt<'a> {
    guesses: &'a Guesses,
    key: (String, Guesser),
    pub address: Address,
}

impl Guesses {
    pub fn new(limits: Limits) -> Guesses {
        Guesses {
            by_guesser: Throttle::new(limits.apply(limits::WRONG_PASSWORDS_PER_GUESSER)),
            by_account: Throttle::new(limits.apply(limits::WRONG_PASSWORDS_PER_ACCOUNT)),
            by_address: Throttle::new(limits.apply(limits::WRONG_PASSWORDS_PER_ADDRESS)),
        }
    }

    pub fn attempt(&self, account: &str, guesser: Guesser, address: Address) -> Attempt<'_> {
        Attempt { guesses: self, key: (account.to_owned(), guesser), address }
    }
}

impl Attempt<'_> {
    pub(super) fn check(&self) -> Result<()> {
        let Guesses { by_guesser, by_account, by_address } = self.guesses;
        let mut allowed = by_guesser.check(&self.key);
        if let (account, Guesser::Stranger(address)) = &self.key {
            allowed = allowed.and(by_address.check(address));
            if by_account.check(account).is_err() {
                allowed = allowed.and(by_guesser.check_unused(&self.key));
            }
        }
        allowed.map_err(|wait| Problem::too_many("wrong passwords", wait))
    }

    pub(super) fn count_as_wrong(self) {
        if let (account, Guesser::Stranger(address)) = &self.key {
            self.guesses.by_account.spend(account.clone());
            self.guesses.by_address.spend(*address);
        }
        self.guesses.by_guesser.spend(self.key);
    }
}
