//! Who is connected through the other nodes. It is never stored: each node reports its own
//! visitors, and a node that stops reporting is taken to have none.

use std::collections::HashMap;
use std::mem::take;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::base::backlog::Backlog;
use crate::services::departures::Departures;
use crate::store::event::{Attendance, Scope};
use crate::store::records::player::PlayerId;
use crate::store::records::table_id::TableId;

const LAPSE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Presence {
    peers: Mutex<HashMap<u64, Peer>>,
    /// The tables whose visitors on this node have changed.
    pub unreported: Backlog<TableId>,
    next_scope: Mutex<Scope>,
    pub departures: Arc<Departures>,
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
        let known = peers.remove(&report.node);
        match report.scope {
            Scope::Greeting => self.widen(Scope::Whole),
            // It had been given up for dead.
            Scope::Changes if known.is_none() => self.widen(Scope::Greeting),
            Scope::Changes | Scope::Whole => {}
            Scope::Farewell => {
                return self.see_off(known.into_iter().flat_map(|it| it.tables));
            }
        }
        let mut tables = known.map(|peer| peer.tables).unwrap_or_default();
        let mut touched = Vec::new();
        if report.scope != Scope::Changes {
            touched = self.see_off(take(&mut tables));
        }
        for (table, players) in report.tables {
            touched.push(table);
            self.see_off(tables.remove_entry(&table));
            tables.extend((!players.is_empty()).then_some((table, players)));
        }
        peers.insert(report.node, Peer { heard_at: Instant::now(), tables });
        touched
    }

    /// Forgets a node that has gone silent, if any has, and gives the tables where it had visitors.
    pub fn lapse(&self) -> Option<Vec<TableId>> {
        let mut peers = self.peers.lock().unwrap();
        let (_, silent) = peers.extract_if(|_, peer| peer.heard_at.elapsed() > LAPSE).next()?;
        Some(self.see_off(silent.tables))
    }

    /// Notes that these visitors were there until now, and gives their tables.
    fn see_off(
        &self,
        visitors: impl IntoIterator<Item = (TableId, Vec<PlayerId>)>,
    ) -> Vec<TableId> {
        let visitors =
            visitors.into_iter().inspect(|(table, players)| self.departures.note(*table, players));
        visitors.map(|(table, _)| table).collect()
    }

    /// Calls for a report at once, of at least this scope.
    pub fn widen(&self, scope: Scope) {
        let mut next = self.next_scope.lock().unwrap();
        *next = scope.max(*next);
        self.unreported.arrival.notify_one();
    }

    pub fn take_scope(&self) -> Scope {
        take(&mut *self.next_scope.lock().unwrap())
    }
}
