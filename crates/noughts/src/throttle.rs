//! Rate limits. Looking and counting are separate steps, so that a limit can count failures only.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// So many at once, and then one more after each interval.
#[derive(Clone, Copy)]
pub struct Rate {
    interval: Duration,
    burst: u32,
}

impl Rate {
    pub const fn per_second(count: u64) -> Rate {
        Rate { interval: Duration::from_micros(1_000_000 / count), burst: 1 }
    }

    pub const fn per_minute(count: u64) -> Rate {
        Rate { interval: Duration::from_micros(60_000_000 / count), burst: 1 }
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

    pub fn take(&mut self, rate: Rate, now: Instant) -> Result<(), Wait> {
        self.check(rate, now).map(|()| self.spend(rate, now))
    }

    fn check(&self, rate: Rate, now: Instant) -> Result<(), Wait> {
        let owed = self.whole_again.saturating_duration_since(now);
        match owed.saturating_sub(rate.interval * (rate.burst - 1)) {
            Duration::ZERO => Ok(()),
            wait => Err(Wait(wait)),
        }
    }

    fn spend(&mut self, rate: Rate, now: Instant) {
        let empty = now + rate.interval * rate.burst;
        self.whole_again = empty.min(self.whole_again.max(now) + rate.interval);
    }
}

/// An allowance for each key. With no rate, it allows everything.
pub struct Throttle<K> {
    rate: Option<Rate>,
    allowances: Mutex<HashMap<K, Allowance>>,
}

impl<K: Hash + Eq> Throttle<K> {
    pub fn new(rate: Option<Rate>) -> Self {
        Throttle { rate, allowances: Mutex::default() }
    }

    /// Counts one use, unless none is left.
    pub fn take(&self, key: K) -> Result<(), Wait> {
        self.check(&key).map(|()| self.spend(key))
    }

    pub fn check(&self, key: &K) -> Result<(), Wait> {
        self.check_at(self.rate, key)
    }

    /// Like [`Throttle::check`], but with no burst allowed.
    pub fn check_unused(&self, key: &K) -> Result<(), Wait> {
        self.check_at(self.rate.map(|rate| rate.with_burst(1)), key)
    }

    fn check_at(&self, rate: Option<Rate>, key: &K) -> Result<(), Wait> {
        match (rate, self.allowances.lock().unwrap().get(key)) {
            (Some(rate), Some(allowance)) => allowance.check(rate, Instant::now()),
            _ => Ok(()),
        }
    }

    pub fn spend(&self, key: K) {
        let Some(rate) = self.rate else { return };
        let now = Instant::now();
        let mut allowances = self.allowances.lock().unwrap();
        if allowances.len() == allowances.capacity() {
            allowances.retain(|_, allowance| allowance.whole_again > now);
            // Room to spare keeps these sweeps rare, even when one frees little.
            let kept = allowances.len();
            allowances.reserve(kept);
        }
        allowances.entry(key).or_insert(Allowance::new(now)).spend(rate, now);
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
        let mut take_at = |seconds| allowance.take(rate, start + Duration::from_secs(seconds));
        let wait = |seconds| Err(Wait(Duration::from_secs(seconds)));

        assert_eq!([0, 0, 0, 4].map(&mut take_at), [Ok(()), Ok(()), wait(10), wait(6)]);
        assert_eq!([10, 10].map(&mut take_at), [Ok(()), wait(10)]);
        assert_eq!([900, 900, 900].map(&mut take_at), [Ok(()), Ok(()), wait(10)]);
    }
}
