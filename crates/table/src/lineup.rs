use noughts_engine::computer::Level;
use noughts_engine::{BySide, Side};
use serde::{Deserialize, Serialize};

use crate::Player;

/// Who sits where for one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    pub players: BySide<Player>,
    /// The seat of Player 1, the person whose profile it is.
    pub you: Side,
    /// The level at which the computer plays the other seat. With none, a person does.
    pub computer: Option<Level>,
}

impl Lineup {
    /// Two nameless people.
    pub fn plain() -> Lineup {
        Lineup { players: Player::plain_pair(), you: Side::X, computer: None }
    }

    pub fn computer_side(&self) -> Option<Side> {
        self.computer.map(|_| self.you.other())
    }

    /// The same two, with Player 1 at `side`.
    pub fn seated(self, side: Side) -> Lineup {
        if side == self.you {
            return self;
        }
        let BySide { x, o } = self.players;
        let as_they_are = BySide { x: o.clone(), o: x.clone() };
        let players = BySide { x: o.across_the_table(), o: x.across_the_table() };
        let moved = Lineup { players, you: side, ..self };
        if moved.has_distinct_symbols() { moved } else { Lineup { players: as_they_are, ..moved } }
    }

    pub fn has_distinct_symbols(&self) -> bool {
        !self.players.x.symbol.looks_like(&self.players.o.symbol)
    }
}
