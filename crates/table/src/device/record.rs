use noughts_engine::computer::Level;
use noughts_engine::{Board, Side, Square};
use serde::Serialize;

use super::Device;

/// The current round as the server's history takes it.
#[derive(Serialize)]
pub struct Record<'a> {
    key: &'a str,
    revision: u32,
    board: Board,
    first: Side,
    moves: &'a [Square],
    you: Side,
    opponent: Opponent<'a>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Opponent<'a> {
    Device { name: &'a str },
    Computer { level: Level },
}

impl Device {
    /// Nothing until a person has moved: a round that the computer opened is not yet a game.
    pub fn record(&self) -> Option<Record<'_>> {
        self.last_human_mover()?;
        let game = self.game();
        Some(Record {
            key: &self.series.round_key,
            revision: self.revision,
            board: game.board(),
            first: game.first(),
            moves: game.moves(),
            you: self.owner(),
            opponent: match self.computer() {
                Some(_) => Opponent::Computer { level: self.settings.level },
                None => Opponent::Device { name: self.players.o.name.as_str() },
            },
        })
    }
}
