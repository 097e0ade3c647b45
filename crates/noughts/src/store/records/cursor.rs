use std::fmt::{self, Display};

use crate::base::clock::Micros;
use crate::store::records::game::StoredGame;
use crate::store::records::game_id::GameId;

/// A place in a history, which stays put while newer games are added.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    pub started_at: Micros,
    pub id: String,
}

impl Cursor {
    pub fn start() -> Cursor {
        Cursor { started_at: Micros::MAX, id: String::new() }
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Cursor> {
        let (started_at, id) = text.split_once('.')?;
        let id = id.parse::<GameId>().ok()?.as_str().to_owned();
        Some(Cursor { started_at: started_at.parse().ok()?, id })
    }

    pub fn at(record: &StoredGame) -> Cursor {
        Cursor { started_at: record.started_at, id: record.id.as_str().to_owned() }
    }
}

impl Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.started_at, self.id)
    }
}
