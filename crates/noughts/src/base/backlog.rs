use std::collections::HashSet;
use std::hash::Hash;
use std::sync::Mutex;

use tokio::sync::Notify;

/// Things that one task has yet to deal with. Adding one twice is the same as adding it once.
pub struct Backlog<K> {
    keys: Mutex<HashSet<K>>,
    pub arrival: Notify,
}

impl<K: Hash + Eq> Backlog<K> {
    pub fn add(&self, key: K) {
        self.keys.lock().unwrap().insert(key);
        self.arrival.notify_one();
    }

    pub fn take(&self) -> Vec<K> {
        std::mem::take(&mut *self.keys.lock().unwrap()).into_iter().collect()
    }
}

impl<K> Default for Backlog<K> {
    fn default() -> Self {
        Backlog { keys: Mutex::default(), arrival: Notify::new() }
    }
}
