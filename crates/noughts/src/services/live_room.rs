//! One room in memory, and a socket's stay in it.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use crate::base::registry::Held;
use crate::services::problem::Result;
use crate::store::records::player::PlayerId;
use crate::store::records::room::StoredRoom;
use crate::store::records::room_id::{NoSuchRoom, RoomId};
use crate::store::records::table::StoredTable;

const HOST_PAUSE: Duration = Duration::from_millis(80);
/// A larger room has both longer news and more of it. So a member hears others' news less often
/// there, and its bytes a second are the same in a room of any size.
const MEMBER_PAUSE_FOR_EACH_MEMBER: Duration = Duration::from_millis(100);

/// There is no scene before loading, or after expiry.
pub type LiveRoom = watch::Sender<Option<Arc<RoomScene>>>;

/// Only ever what has been committed.
pub struct RoomScene {
    pub room: Arc<StoredRoom>,
    pub present: HashSet<PlayerId>,
    /// The rounds in play.
    pub tables: Vec<StoredTable>,
}

impl RoomScene {
    pub(super) fn differs_from(&self, other: &RoomScene) -> bool {
        let state = |table: &StoredTable| (table.id, table.revision);
        self.room.revision != other.room.revision
            || self.present != other.present
            || self.tables.iter().map(state).ne(other.tables.iter().map(state))
    }
}

pub struct RoomSubscription {
    pub player: PlayerId,
    scenes: watch::Receiver<Option<Arc<RoomScene>>>,
    /// What was last given, and when.
    last: Option<(Arc<RoomScene>, Instant)>,
    _live: Held<RoomId, LiveRoom>,
    _presence: Arc<()>,
}

impl RoomSubscription {
    pub(super) fn new(live: Held<RoomId, LiveRoom>, player: PlayerId, presence: Arc<()>) -> Self {
        RoomSubscription {
            player,
            scenes: live.subscribe(),
            last: None,
            _live: live,
            _presence: presence,
        }
    }

    /// Waits until there is a scene that this visitor is due.
    pub async fn next(&mut self) -> Result<Arc<RoomScene>> {
        loop {
            let scene = self.scenes.borrow_and_update().clone().ok_or(NoSuchRoom)?;
            let due = self.due(&scene)?;
            if due.is_some_and(|due| due <= Instant::now()) {
                self.last = Some((scene.clone(), Instant::now()));
                return Ok(scene);
            }
            tokio::select! {
                _ = self.scenes.changed() => {}
                () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => {}
            }
        }
    }

    /// When the scene should be sent, if it has any news for this visitor.
    fn due(&self, scene: &Arc<RoomScene>) -> Result<Option<Instant>> {
        let caller = scene.room.caller(self.player)?;
        let Some((last, sent_at)) = &self.last else { return Ok(Some(Instant::now())) };
        let (before, now) = (&last.room.room, &scene.room.room);
        let pause = match caller.member {
            _ if Arc::ptr_eq(last, scene) => None,
            _ if caller.is_host => Some(HOST_PAUSE),
            _ if last.room.revision == scene.room.revision && last.present == scene.present => None,
            Some(member) if before.concerning(member) != now.concerning(member) => {
                Some(Duration::ZERO)
            }
            _ => Some(MEMBER_PAUSE_FOR_EACH_MEMBER * now.size() as u32),
        };
        Ok(pause.map(|pause| *sent_at + pause))
    }
}
