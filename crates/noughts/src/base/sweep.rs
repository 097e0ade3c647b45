//! Keeps a map of short-lived entries from growing for ever.

use std::collections::HashMap;
use std::hash::Hash;

/// Call this before each insertion. It does its work only when the map would have to grow.
pub fn sweep<K: Hash + Eq, V>(map: &mut HashMap<K, V>, is_needed: impl Fn(&V) -> bool) {
    if map.len() == map.capacity() {
        map.retain(|_, value| is_needed(value));
        // Room to spare keeps these sweeps rare, even when one frees little.
        map.reserve(map.len());
    }
}
