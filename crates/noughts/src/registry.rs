//! Things that stay in memory for exactly as long as someone holds them.
//!
//! With a `watch` channel as the value, it is live fan-out: all who hold a key share one channel.
//! With no value, it counts how many hold each key, or lets them take turns.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Deref;
use std::sync::{Arc, Mutex};

use tokio::sync::{Mutex as Queue, OwnedMutexGuard};

pub struct Registry<K, V>(Entries<K, V>);

type Entries<K, V> = Arc<Mutex<HashMap<K, Entry<V>>>>;

struct Entry<V> {
    value: Arc<V>,
    holders: usize,
    queue: Option<Arc<Queue<()>>>,
}

pub struct Held<K: Hash + Eq, V> {
    entries: Entries<K, V>,
    key: K,
    value: Arc<V>,
    /// How many held this key when this hold began, itself included.
    pub holders: usize,
}

impl<K: Hash + Eq + Clone, V> Registry<K, V> {
    /// Holds the value at `key`, making it if nobody holds it yet.
    pub fn hold(&self, key: K, make: impl FnOnce() -> V) -> Held<K, V> {
        let mut entries = self.0.lock().unwrap();
        let new = || Entry { value: Arc::new(make()), holders: 0, queue: None };
        let entry = entries.entry(key.clone()).or_insert_with(new);
        entry.holders += 1;
        Held { entries: self.0.clone(), key, value: entry.value.clone(), holders: entry.holders }
    }

    pub fn get(&self, key: &K) -> Option<Arc<V>> {
        self.0.lock().unwrap().get(key).map(|entry| entry.value.clone())
    }

    pub fn keys_where(&self, wanted: impl Fn(&V) -> bool) -> Vec<K> {
        let entries = self.0.lock().unwrap();
        entries
            .iter()
            .filter(|(_, entry)| wanted(&entry.value))
            .map(|(key, _)| key.clone())
            .collect()
    }
}

/// The next in line for the same key waits until this is dropped.
pub struct Turn<K: Hash + Eq> {
    _front: OwnedMutexGuard<()>,
    _place: Held<K, ()>,
}

impl<K: Hash + Eq + Clone> Registry<K, ()> {
    pub async fn turn(&self, key: K) -> Turn<K> {
        let place = self.hold(key, || ());
        let queue = {
            let mut entries = self.0.lock().unwrap();
            let entry = entries.get_mut(&place.key).expect("an entry outlasts its holders");
            entry.queue.get_or_insert_default().clone()
        };
        Turn { _front: queue.lock_owned().await, _place: place }
    }
}

impl<K, V> Default for Registry<K, V> {
    fn default() -> Self {
        Registry(Arc::default())
    }
}

impl<K: Hash + Eq, V> Deref for Held<K, V> {
    type Target = V;

    fn deref(&self) -> &V {
        &self.value
    }
}

impl<K: Hash + Eq, V> Drop for Held<K, V> {
    fn drop(&mut self) {
        let mut entries = self.entries.lock().unwrap();
        let entry = entries.get_mut(&self.key).expect("an entry outlasts its holders");
        entry.holders -= 1;
        if entry.holders == 0 {
            entries.remove(&self.key);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holders_share_one_value_which_goes_with_the_last() {
        let registry = Registry::default();
        let (first, second) = (registry.hold("key", || 1), registry.hold("key", || 2));
        assert_eq!((*second, second.holders), (1, 2));
        drop(first);
        assert_eq!(registry.get(&"key").as_deref(), Some(&1));
        drop(second);
        assert_eq!(registry.get(&"key"), None);
    }
}
