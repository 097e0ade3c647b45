//! Who is present in each room: those who hold its socket or have just read it, on any node.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::store::records::player::PlayerId;
use crate::store::records::room_id::RoomId;

const AFTER_A_READ: Duration = Duration::from_secs(10);
/// Nodes report every second.
const AFTER_A_REPORT: Duration = Duration::from_millis(2500);

#[derive(Default)]
pub struct Company(Mutex<HashMap<RoomId, HashMap<PlayerId, Signs>>>);

#[derive(Default)]
struct Signs {
    /// Each of the player's sockets on this node holds a copy.
    sockets: Arc<()>,
    read_at: Option<Instant>,
    reported_at: Option<Instant>,
}

impl Signs {
    fn is_here(&self) -> bool {
        Arc::strong_count(&self.sockets) > 1
            || self.read_at.is_some_and(|it| it.elapsed() < AFTER_A_READ)
    }

    fn is_present(&self) -> bool {
        self.is_here() || self.reported_at.is_some_and(|it| it.elapsed() < AFTER_A_REPORT)
    }
}

impl Company {
    /// The player is present for as long as this is kept.
    pub fn stay(&self, room: RoomId, player: PlayerId) -> Arc<()> {
        self.update(room, player, |signs| signs.sockets.clone())
    }

    pub fn note_read(&self, room: RoomId, player: PlayerId) {
        self.update(room, player, |signs| signs.read_at = Some(Instant::now()));
    }

    pub fn hear(&self, report: Vec<(RoomId, Vec<PlayerId>)>) {
        for (room, players) in report {
            for player in players {
                self.update(room, player, |signs| signs.reported_at = Some(Instant::now()));
            }
        }
    }

    pub fn present(&self, room: RoomId) -> HashSet<PlayerId> {
        let rooms = self.0.lock().unwrap();
        let players = rooms.get(&room).into_iter().flatten();
        players.filter(|(_, signs)| signs.is_present()).map(|(&player, _)| player).collect()
    }

    /// Forgets those who have gone, and gives those who are present through this node.
    pub fn take_roll(&self) -> Vec<(RoomId, Vec<PlayerId>)> {
        let mut rooms = self.0.lock().unwrap();
        rooms.values_mut().for_each(|players| players.retain(|_, signs| signs.is_present()));
        rooms.retain(|_, players| !players.is_empty());
        let here = |players: &HashMap<_, Signs>| {
            players.iter().filter(|it| it.1.is_here()).map(|it| *it.0).collect()
        };
        rooms.iter().map(|(&room, players)| (room, here(players))).collect()
    }

    fn update<T>(&self, room: RoomId, player: PlayerId, change: impl FnOnce(&mut Signs) -> T) -> T {
        change(self.0.lock().unwrap().entry(room).or_default().entry(player).or_default())
    }
}
