//! Who is connected through the other nodes. It is never stored: each node reports its own
//! visitors, and a node that stops reporting is taken to have none.

use std::collections::{HashMap, HashSet};
use std::mem::take;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use super::TableId;
use crate::accounts::PlayerId;

const LAPSE: Duration = Duration::from_secs(10);

/// One node's report. Even an empty one shows that the node is alive.
#[derive(Serialize, Deserialize)]
pub struct Attendance {
    pub node: u64,
    pub scope: Scope,
    /// The signed-in visitors that it now has at each of these tables.
    pub tables: Vec<(TableId, Vec<PlayerId>)>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Scope {
    Changes,
    Whole,
    /// Whole, and from a node that has just begun to listen, so it needs everyone else's too.
    Greeting,
}

#[derive(Default)]
pub struct Presence {
    peers: Mutex<HashMap<u64, Peer>>,
    unreported: Mutex<HashSet<TableId>>,
    change: Notify,
}

struct Peer {
    heard_at: Instant,
    tables: HashMap<TableId, Vec<PlayerId>>,
}

impl Presence {
    pub fn elsewhere(&self, table: TableId) -> Vec<PlayerId> {
        let peers = self.peers.lock().unwrap();
        peers.values().filter_map(|peer| peer.tables.get(&table)).flatten().copied().collect()
    }

    /// Gives the tables whose visitors may have changed.
    pub fn hear(&self, report: Attendance) -> Vec<TableId> {
        let mut peers = self.peers.lock().unwrap();
        let mut tables = peers.remove(&report.node).map(|peer| peer.tables).unwrap_or_default();
        let mut touched = Vec::new();
        if report.scope != Scope::Changes {
            touched.extend(take(&mut tables).into_keys());
        }
        for (table, players) in report.tables {
            touched.push(table);
            if players.is_empty() {
                tables.remove(&table);
            } else {
                tables.insert(table, players);
            }
        }
        peers.insert(report.node, Peer { heard_at: Instant::now(), tables });
        touched
    }

    /// Forgets the nodes that have gone silent, and gives the tables where they had visitors.
    pub fn lapse(&self) -> Vec<TableId> {
        let mut peers = self.peers.lock().unwrap();
        let silent = peers.extract_if(|_, peer| peer.heard_at.elapsed() > LAPSE);
        silent.flat_map(|(_, peer)| peer.tables.into_keys()).collect()
    }

    /// Call this when a table's visitors on this node have changed.
    pub fn note(&self, table: TableId) {
        self.unreported.lock().unwrap().insert(table);
        self.change.notify_one();
    }

    pub async fn noted(&self) {
        self.change.notified().await;
    }

    pub fn take_notes(&self) -> Vec<TableId> {
        take(&mut *self.unreported.lock().unwrap()).into_iter().collect()
    }
}
