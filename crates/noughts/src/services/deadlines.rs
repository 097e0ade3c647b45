//! The clock's turn at the tables whose deadline or alarm has come. Any node may take it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use noughts_table::online::Order;

use crate::services::code::Code;
use crate::services::problem::Result;
use crate::services::state::Services;
use crate::store::records::table_id::TableId;

const AT_ONCE: usize = 500;
const REST: Duration = Duration::from_secs(5);

/// When each table last failed to wake. It rests for a while, so that it holds up no other.
pub type Resting = HashMap<TableId, Instant>;

impl Services {
    /// Moves the clock of play on. While that fails, nobody is away or short of time.
    pub(super) async fn beat(&self) -> Result<()> {
        let pulse = self.store.pulse().await.inspect_err(|_| self.topics.departures.forget())?;
        *self.pulse.lock().unwrap() = pulse;
        Ok(())
    }

    pub(super) async fn wake_tables(&self, resting: &mut Resting) -> Result<()> {
        resting.retain(|_, failed_at| failed_at.elapsed() < REST);
        let mut due = self.store.due_tables(self.now(), AT_ONCE + resting.len()).await?;
        due.retain(|id| !resting.contains_key(id));
        for (&id, outcome) in
            due.iter().zip(join_all(due.iter().map(|&id| self.order(id, Order::Wake))).await)
        {
            // One that has gone was woken by another node.
            if outcome.is_err_and(|problem| problem.code != Code::NoSuchTable) {
                resting.insert(id, Instant::now());
            }
        }
        Ok(())
    }
}
