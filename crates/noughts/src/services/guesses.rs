//! Slows the guessing of passwords, without letting a stranger lock the owner out.
//!
//! Wrong passwords are counted for each guesser of an account, so one guesser's failures cost
//! another nothing. When many addresses attack one account, each gets a single try at a time:
//! that is little use to them, and enough for the owner.
//!
//! They are also counted for each address, to slow guessing across accounts. A wrong password that
//! the right one follows was a typo, and comes off that count, so a school's typos do not add up.

use crate::base::address::Address;
use crate::base::limits::{self, Limits};
use crate::base::throttle::{Reservation, Throttle, Wait};
use crate::services::code::Reason;
use crate::services::problem::{Problem, Result};
use crate::store::records::password_hash::PasswordHash;
use crate::store::records::token::digest;

/// Stands for one password of one account. A new password starts with a clean sheet, whichever
/// process set it.
type Target = String;

pub struct Guesses {
    by_guesser: Throttle<(Target, Guesser)>,
    by_account: Throttle<Target>,
    by_address: Throttle<Address>,
    /// The part of `by_address` that the right password would clear.
    uncorrected: Throttle<(Target, Address)>,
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
    target: Target,
    guesser: Guesser,
    pub address: Address,
    /// There is none if no account has the name.
    pub stored: Option<PasswordHash>,
}

/// An attempt counts as wrong from the start, so that guesses sent together cannot all slip in.
pub(super) struct Charge<'a> {
    to_guesser: Reservation<'a, (Target, Guesser)>,
    to_account: Option<Reservation<'a, Target>>,
    to_address: Option<Reservation<'a, Address>>,
}

impl Guesses {
    pub fn new(limits: Limits) -> Guesses {
        Guesses {
            by_guesser: Throttle::new(limits.apply(limits::WRONG_PASSWORDS_PER_GUESSER)),
            by_account: Throttle::new(limits.apply(limits::WRONG_PASSWORDS_PER_ACCOUNT)),
            by_address: Throttle::new(limits.apply(limits::WRONG_PASSWORDS_PER_ADDRESS)),
            uncorrected: Throttle::new(limits.apply(limits::FORGIVABLE_TYPOS)),
        }
    }

    pub fn attempt(
        &self,
        name: &str,
        stored: Option<PasswordHash>,
        guesser: Guesser,
        address: Address,
    ) -> Attempt<'_> {
        let hash = stored.as_ref().map_or("", |hash| &hash.0);
        let target = digest(&format!("{hash}\0{name}"));
        Attempt { guesses: self, target, guesser, address, stored }
    }
}

impl<'a> Attempt<'a> {
    pub(super) fn charge(&self) -> Result<Charge<'a>> {
        self.reserve().map_err(|wait| {
            Problem::too_many("wrong passwords", wait).because(Reason::TooManyGuesses)
        })
    }

    fn reserve(&self) -> std::result::Result<Charge<'a>, Wait> {
        let Guesses { by_guesser, by_account, by_address, .. } = self.guesses;
        let key = (self.target.clone(), self.guesser);
        let (mut to_account, mut to_address) = (None, None);
        if let Guesser::Stranger(address) = self.guesser {
            to_address = Some(by_address.reserve(address, 1)?);
            to_account = by_account.reserve(self.target.clone(), 1).ok();
            if to_account.is_none() {
                by_guesser.check_unused(&key)?;
            }
        }
        Ok(Charge { to_guesser: by_guesser.reserve(key, 1)?, to_account, to_address })
    }

    pub(super) fn was_wrong(self, charge: Charge) {
        charge.to_guesser.keep();
        charge.to_account.into_iter().for_each(Reservation::keep);
        if let Some(to_address) = charge.to_address {
            to_address.keep();
            // Any more than it has room for are not typos.
            let _ = self.guesses.uncorrected.take((self.target, self.address));
        }
    }

    pub(super) fn was_right(self) {
        let typos = self.guesses.uncorrected.clear(&(self.target, self.address));
        self.guesses.by_address.give_back(&self.address, typos);
    }
}
