//! What a commit yields. Every node is told each event, and passes it on by its topic.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::store::records::ga_game::{Change, GameId};
use crate::store::records::player::PlayerId;
use crate::store::records::room_id::RoomId;
use crate::store::records::table::StoredTable;
use crate::store::records::table_id::TableId;
use crate::store::records::token::TokenHash;

#[derive(Clone, Serialize, Deserialize)]
pub enum Event {
    /// A table has changed or gone. Only the node that changed it gets the new state for free.
    Table(TableId, #[serde(skip)] Option<Arc<StoredTable>>),
    /// A room has changed or gone.
    Room {
        id: RoomId,
        /// Whether a step on this node made the change, and so will show it.
        #[serde(skip)]
        is_own_step: bool,
    },
    /// A sign-in of either API has ended.
    SignedOut(TokenHash),
    /// With no change, its streams must end: it has been deleted, or a change may have been missed.
    GaGame(GameId, Option<Arc<Change>>),
    /// This and the next are never stored.
    Attendance(Attendance),
    /// Who is present in each room through one node.
    Company(Vec<(RoomId, Vec<PlayerId>)>),
    /// Any number of events may have been lost, so whatever is being watched must be read again.
    Missed,
}

impl Event {
    pub fn is_farewell(&self) -> bool {
        matches!(self, Event::Attendance(Attendance { scope: Scope::Farewell, .. }))
    }
}

/// Hands an event to this node's subscribers. It must not wait for anything.
pub type Publish = Arc<dyn Fn(Event) + Send + Sync>;

/// One node's report of who is connected through it. Even an empty one shows that it is alive.
#[derive(Clone, Serialize, Deserialize)]
pub struct Attendance {
    pub node: u64,
    pub scope: Scope,
    /// The signed-in visitors that it now has at each of these tables.
    pub tables: Vec<(TableId, Vec<PlayerId>)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Scope {
    #[default]
    Changes,
    Whole,
    /// Whole, and from a node that needs everyone else's too.
    Greeting,
    /// From a node that is stopping, and has sent all its events.
    Farewell,
}
