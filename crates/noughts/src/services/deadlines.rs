//! The clock's turn at the tables whose deadline has come. Any node may take it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::services::code::Code;
use crate::services::problem::Result;
use crate::services::state::Services;
use crate::store::records::table_id::TableId;

const AT_ONCE: usize = 500;
const REST: Duration = Duration::from_secs(5);

/// When each table last failed to wake. It rests for a while, so that it holds up no other.
pub type Resting = HashMap<TableId, Instant>;

impl Services {
    pub(super) async fn wake_tables(&self, resting: &mut Resting) -> Result<()> {
        resting.retain(|_, failed_at| failed_at.elapsed() < REST);
        let mut due = self.store.due_tables(AT_ONCE + resting.len()).await?;
        due.retain(|id| !resting.contains_key(id));
        for (&id, outcome) in due.iter().zip(join_all(due.iter().map(|&id| self.wake(id))).await) {
            // One that has gone was woken by another node.
            if outcome.is_err_and(|problem| problem.code != Code::NoSuchTable) {
                resting.insert(id, Instant::now());
            }
        }
        Ok(())
    }
}
