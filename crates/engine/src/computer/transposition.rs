//! The transposition table: what the search has learnt about the positions that it has met.

use super::position::{MOVE_LIMIT, Move};
use super::score::{Bounds, INFINITE, Score, is_loss, is_win};

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    key: u64,
    low: i16,
    high: i16,
    depth: i16,
    /// The best move, plus [`AGE`] times the age of the table when the entry was made.
    best_and_age: u16,
}

/// Above every move.
const AGE: u16 = MOVE_LIMIT.next_power_of_two() as u16;

impl Entry {
    pub fn new(key: u64, depth: i32, Bounds { low, high }: Bounds, best: Move) -> Entry {
        Entry { key, low: low as i16, high: high as i16, depth: depth as i16, best_and_age: best }
    }

    pub fn best(self) -> Move {
        self.best_and_age % AGE
    }

    /// What it tells a search of this depth. A proved win or loss holds at any depth.
    pub fn bounds(self, depth: i32) -> Bounds {
        let deep_enough = i32::from(self.depth) >= depth;
        let (low, high) = (Score::from(self.low), Score::from(self.high));
        Bounds {
            low: if deep_enough || is_win(low) { low } else { -INFINITE },
            high: if deep_enough || is_loss(high) { high } else { INFINITE },
        }
    }

    /// Only what it proves of a win or a loss.
    pub fn proof(self) -> Bounds {
        self.bounds(i32::MAX)
    }

    /// An unused entry has the key zero.
    fn is_for(self, key: u64) -> bool {
        self.key == key && key != 0
    }
}

/// The entries that a key may be in. They fill one line of the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// Starts tiny and doubles as it fills, so that a small search does not pay for a large table.
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    /// How many positions have come in during this search.
    arrivals: usize,
    /// Counts the searches in steps of [`AGE`], so that what an earlier one left gives way first.
    age: u16,
}

pub(super) const USUAL_BYTES: usize = 16 << 20;
const LEAST_BUCKETS: usize = 8;

impl Default for TranspositionTable {
    fn default() -> TranspositionTable {
        TranspositionTable::up_to(USUAL_BYTES)
    }
}

impl TranspositionTable {
    pub fn up_to(bytes: usize) -> TranspositionTable {
        let most_buckets = 1 << (bytes / size_of::<Bucket>()).max(LEAST_BUCKETS).ilog2();
        TranspositionTable { buckets: Vec::new(), most_buckets, arrivals: 0, age: 0 }
    }

    pub fn start_another_search(&mut self) {
        self.age = self.age.wrapping_add(AGE);
        self.arrivals = 0;
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.buckets.get(self.slot(key))?.0.iter().copied().find(|entry| entry.is_for(key))
    }

    /// Takes the place of the same position, or else of the oldest and shallowest.
    pub fn insert(&mut self, entry: Entry) {
        // At half full, few buckets overflow.
        if self.arrivals >= self.buckets.len() * 2 && self.buckets.len() < self.most_buckets {
            self.grow();
        }
        let (slot, age) = (self.slot(entry.key), self.age);
        let worth = |old: &&mut Entry| match old.key {
            _ if old.is_for(entry.key) => (i16::MIN, 0),
            0 => (i16::MIN, 1),
            _ => (-((age.wrapping_sub(old.best_and_age - old.best()) / AGE) as i16), old.depth),
        };
        if let Some(old) = self.buckets[slot].0.iter_mut().min_by_key(worth) {
            self.arrivals += usize::from(!old.is_for(entry.key));
            *old = Entry { best_and_age: entry.best() + age, ..entry };
        }
    }

    /// Splits each bucket in two, by one more bit of the keys.
    fn grow(&mut self) {
        let count = self.buckets.len();
        self.buckets.resize(LEAST_BUCKETS.max(count * 2), Bucket::default());
        let (lower, upper) = self.buckets.split_at_mut(count);
        for (lower, upper) in lower.iter_mut().zip(upper) {
            for (entry, other) in lower.0.iter_mut().zip(&mut upper.0) {
                if entry.key as usize & count != 0 {
                    std::mem::swap(entry, other);
                }
            }
        }
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & self.buckets.len().wrapping_sub(1)
    }
}
