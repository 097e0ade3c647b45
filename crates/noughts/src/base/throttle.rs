//! Rate limits. A use is counted before the work begins and given back if it turns out not to count,
//! so requests that are sent together cannot all pass.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::base::sweep::sweep;

/// So many at once, and then one more after each interval.
#[derive(Clone, Copy)]
pub struct Rate {
    interval: Duration,
    burst: u32,
}

impl Rate {
    pub const fn per_second(count: u64) -> Rate {
        Rate { interval: Duration::from_nanos(1_000_000_000 / count), burst: 1 }
    }

    pub const fn per_minute(count: u64) -> Rate {
        Rate { interval: Duration::from_nanos(60_000_000_000 / count), burst: 1 }
    }

    pub const fn per_hour(count: u64) -> Rate {
        Rate { interval: Duration::from_millis(3_600_000 / count), burst: 1 }
    }

    pub const fn with_burst(self, burst: u32) -> Rate {
        Rate { burst, ..self }
    }
}

/// A refusal, and how long it will stand.
#[derive(Debug, PartialEq)]
pub struct Wait(pub Duration);

/// What one client has left of a [`Rate`].
pub struct Allowance {
    whole_again: Instant,
}

impl Allowance {
    pub fn new(now: Instant) -> Allowance {
        Allowance { whole_again: now }
    }

    pub fn take(&mut self, rate: Rate, uses: u32, now: Instant) -> Result<(), Wait> {
        let owed = self.owed(now) + rate.interval * uses;
        match owed.saturating_sub(rate.interval * rate.burst) {
            Duration::ZERO => self.whole_again = now + owed,
            wait => return Err(Wait(wait)),
        }
        Ok(())
    }

    fn owed(&self, now: Instant) -> Duration {
        self.whole_again.saturating_duration_since(now)
    }
}

/// An allowance for each key. With no rate, it allows everything.
pub struct Throttle<K> {
    rate: Option<Rate>,
    allowances: Mutex<HashMap<K, Allowance>>,
}

/// Uses that are given back when this is dropped, unless they are kept.
#[must_use]
pub struct Reservation<'a, K: Hash + Eq + Clone> {
    throttle: &'a Throttle<K>,
    key: K,
    uses: u32,
}

impl<K: Hash + Eq + Clone> Throttle<K> {
    pub fn new(rate: Option<Rate>) -> Self {
        Throttle { rate, allowances: Mutex::default() }
    }

    /// Counts one use, unless none is left.
    pub fn take(&self, key: K) -> Result<(), Wait> {
        self.reserve(key, 1).map(Reservation::keep)
    }

    pub fn reserve(&self, key: K, uses: u32) -> Result<Reservation<'_, K>, Wait> {
        if let Some(rate) = self.rate.filter(|_| uses > 0) {
            let now = Instant::now();
            let mut allowances = self.allowances.lock().unwrap();
            sweep(&mut allowances, |allowance| allowance.whole_again > now);
            allowances.entry(key.clone()).or_insert(Allowance::new(now)).take(rate, uses, now)?;
        }
        Ok(Reservation { throttle: self, key, uses })
    }

    /// Refuses a key that has anything counted against it.
    pub fn check_unused(&self, key: &K) -> Result<(), Wait> {
        let owed = self.allowances.lock().unwrap().get(key).map(|it| it.owed(Instant::now()));
        owed.filter(|owed| !owed.is_zero()).map_or(Ok(()), |owed| Err(Wait(owed)))
    }

    pub fn give_back(&self, key: &K, uses: u32) {
        if let Some(rate) = self.rate.filter(|_| uses > 0)
            && let Some(allowance) = self.allowances.lock().unwrap().get_mut(key)
        {
            let now = Instant::now();
            allowance.whole_again = now + allowance.owed(now).saturating_sub(rate.interval * uses);
        }
    }

    /// Forgets a key, and gives the number of uses that still counted against it.
    pub fn clear(&self, key: &K) -> u32 {
        let cleared = self.rate.zip(self.allowances.lock().unwrap().remove(key));
        cleared.map_or(0, |(rate, allowance)| {
            allowance.owed(Instant::now()).div_duration_f64(rate.interval).ceil() as u32
        })
    }
}

impl<K: Hash + Eq + Clone> Reservation<'_, K> {
    pub fn keep(self) {
        self.keep_only(u32::MAX);
    }

    pub fn keep_only(mut self, uses: u32) {
        self.uses = self.uses.saturating_sub(uses);
    }
}

impl<K: Hash + Eq + Clone> Drop for Reservation<'_, K> {
    fn drop(&mut self) {
        self.throttle.give_back(&self.key, self.uses);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn allows_a_burst_and_then_one_in_each_interval() {
        let rate = Rate::per_minute(6).with_burst(2);
        let start = Instant::now();
        let mut allowance = Allowance::new(start);
        let mut take_at = |seconds| allowance.take(rate, 1, start + Duration::from_secs(seconds));
        let wait = |seconds| Err(Wait(Duration::from_secs(seconds)));

        assert_eq!([0, 0, 0, 4].map(&mut take_at), [Ok(()), Ok(()), wait(10), wait(6)]);
        assert_eq!([10, 10].map(&mut take_at), [Ok(()), wait(10)]);
        assert_eq!([900, 900, 900].map(&mut take_at), [Ok(()), Ok(()), wait(10)]);
    }
}
