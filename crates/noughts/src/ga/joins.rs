//! Slows the guessing of game ids, by limiting the joins that are refused.

use std::hash::Hash;

use super::error::Result;
use super::limits::{REFUSED_JOINS_PER_ADDRESS, REFUSED_JOINS_PER_USER};
use super::{Outcome, Refusal, UserId};
use crate::http::Address;
use crate::limits::Limits;
use crate::registry::Registry;
use crate::throttle::{Rate, Reservation, Throttle, Wait};

pub struct JoinLimit(Option<(Refusals<UserId>, Refusals<Address>)>);

impl JoinLimit {
    pub fn new(limits: Limits) -> JoinLimit {
        let by_user = Refusals::new(REFUSED_JOINS_PER_USER);
        JoinLimit(limits.apply((by_user, Refusals::new(REFUSED_JOINS_PER_ADDRESS))))
    }

    /// Runs `join`, unless too many have been refused in the last minute.
    pub async fn limit(
        &self,
        user: UserId,
        from: Address,
        join: impl Future<Output = Result<Outcome>>,
    ) -> Result<Outcome> {
        let Some((by_user, by_address)) = &self.0 else { return join.await };
        // Joins take turns, or good ones that were sent together would fill the slots meanwhile.
        let _turn = (by_user.queues.turn(user).await, by_address.queues.turn(from).await);

        let (user_slot, address_slot) = (by_user.free_slot(user)?, by_address.free_slot(from)?);
        let outcome = join.await?;
        if !matches!(outcome, Ok(_) | Err(Refusal::TooManyGames)) {
            user_slot.keep();
            address_slot.keep();
        }
        Ok(outcome)
    }
}

/// Each key has so many slots, and a refusal fills one of them for a minute.
struct Refusals<K> {
    most: u8,
    slots: Throttle<(K, u8)>,
    queues: Registry<K, ()>,
}

impl<K: Hash + Eq + Copy> Refusals<K> {
    fn new(most: u8) -> Self {
        let slots = Throttle::new(Some(Rate::per_minute(1)));
        Refusals { most, slots, queues: Registry::default() }
    }

    fn free_slot(&self, key: K) -> std::result::Result<Reservation<'_, (K, u8)>, Wait> {
        let mut soonest = std::time::Duration::MAX;
        for slot in (0..self.most).map(|number| (key, number)) {
            match self.slots.reserve(slot, 1) {
                Ok(slot) => return Ok(slot),
                Err(Wait(wait)) => soonest = soonest.min(wait),
            }
        }
        Err(Wait(soonest))
    }
}
