//! Rooms: the way in, a member's screen between rounds, and the host's.

mod entrance;
mod lobby;
mod projector;
mod standings;

use maud::Html;
use noughts_engine::{BySide, Game};
use noughts_table::Player;
use noughts_table::room::{MemberId, RoomSnapshot};
use serde::Deserialize;

pub use self::entrance::{Recent, door, entrance, link};
pub(crate) use self::standings::halt;
use crate::Words;

/// A room as one page sees it.
#[derive(Deserialize)]
pub struct Stay {
    room: RoomSnapshot,
    code: String,
    /// The address of the site, without its scheme, to read out or copy from a wall.
    site: String,
    /// Where the room's own files are.
    path: String,
    /// Whether the link leads nowhere from another computer.
    is_local: bool,
    is_lost: bool,
    /// Each keeps its place, which is empty between one round and the next.
    boards: Vec<Option<RoundInPlay>>,
}

#[derive(Deserialize)]
struct RoundInPlay {
    players: BySide<Player>,
    game: Game,
}

impl Stay {
    pub fn draw(&self, words: Words) -> Html {
        if self.room.host { projector::projector(words, self) } else { lobby::lobby(words, self) }
    }

    /// The dialog in which a member is renamed, or the host removes them.
    pub fn member(&self, words: Words, id: MemberId) -> Html {
        standings::member(words, &self.room, id)
    }
}
