//! Reads by key that are waiting together share a query, as waiting writes share a commit.
//!
//! Nothing is remembered: a query begins after its keys were asked for, so it sees every commit
//! made before then, by any server.

use std::collections::HashMap;
use std::hash::Hash;

use sqlx::AnyPool;
use tokio::sync::{mpsc, oneshot};

use crate::store::error::{Error, READING_TIME, Result, within};

const MOST_AT_ONCE: usize = 256;

pub struct Lookup<K, V>(mpsc::Sender<(K, Asker<V>)>);

type Asker<V> = oneshot::Sender<Result<Option<V>>>;

impl<K: Hash + Eq + 'static, V: Clone + 'static> Lookup<K, V> {
    /// `find` gives the value of each key that has one.
    pub fn start(
        pool: &AnyPool,
        find: impl AsyncFn(&AnyPool, &[K]) -> sqlx::Result<Vec<(K, V)>> + 'static,
    ) -> Self {
        let (sender, mut waiting) = mpsc::channel(MOST_AT_ONCE);
        let pool = pool.clone();
        tokio::task::spawn_local(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, MOST_AT_ONCE).await > 0 {
                let (keys, askers): (Vec<K>, Vec<Asker<V>>) = batch.drain(..).unzip();
                let found = within(READING_TIME, find(&pool, &keys)).await;
                let found = found.map(HashMap::<K, V>::from_iter);
                for (key, asker) in keys.iter().zip(askers) {
                    let value = found.as_ref().map(|found| found.get(key).cloned());
                    // One who has gone needs no answer.
                    let _ = asker.send(value.map_err(Error::clone));
                }
            }
        });
        Lookup(sender)
    }

    pub async fn get(&self, key: K) -> Result<Option<V>> {
        let (asker, answer) = oneshot::channel();
        self.0.send((key, asker)).await.map_err(|_| sqlx::Error::WorkerCrashed)?;
        answer.await.map_err(|_| sqlx::Error::WorkerCrashed)?
    }
}
