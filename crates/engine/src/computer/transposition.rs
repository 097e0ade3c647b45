//! The transposition table: what the search has learnt about the positions that it has met.

use super::position::Move;
use super::score::{Bounds, INFINITE, Score, is_loss, is_win};

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    key: u64,
    low: i16,
    high: i16,
    depth: i16,
    pub best: Move,
}

impl Entry {
    pub fn new(key: u64, depth: i32, Bounds { low, high }: Bounds, best: Move) -> Entry {
        Entry { key, low: low as i16, high: high as i16, depth: depth as i16, best }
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
}

/// Starts tiny and doubles as it fills, so that a small search does not pay for a large table.
#[derive(Default)]
pub(super) struct TranspositionTable {
    entries: Vec<Entry>,
    stores: usize,
}

const MIN_ENTRIES: usize = 32;
/// 16 MiB.
const MAX_ENTRIES: usize = 1 << 20;

impl TranspositionTable {
    pub fn get(&self, key: u64) -> Option<Entry> {
        // An unused entry has the key zero.
        self.entries.get(self.slot(key)).copied().filter(|entry| entry.key == key && key != 0)
    }

    pub fn insert(&mut self, entry: Entry) {
        if self.stores >= self.entries.len() && self.entries.len() < MAX_ENTRIES {
            self.grow();
        }
        self.stores = self.stores.saturating_add(1);
        let slot = self.slot(entry.key);
        self.entries[slot] = entry;
    }

    fn grow(&mut self) {
        if self.entries.is_empty() {
            self.entries.resize(MIN_ENTRIES, Entry::default());
        } else {
            // Each entry now belongs in one of two slots, so a copy of the table has it in both.
            self.entries.extend_from_within(..);
        }
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & self.entries.len().wrapping_sub(1)
    }
}
