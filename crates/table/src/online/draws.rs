use noughts_engine::{BySide, Side};
use serde::{Deserialize, Serialize};

const MOST_IN_A_ROUND: u8 = 3;

/// The offers of a draw in one round. Each side must move between its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct DrawOffers {
    /// It lapses when the other side moves.
    pub open: Option<Side>,
    made: BySide<u8>,
    pub must_wait: BySide<bool>,
}

impl DrawOffers {
    pub fn make(&mut self, side: Side) {
        self.open = Some(side);
        self.made[side] += 1;
        self.must_wait[side] = true;
    }

    pub fn note_move(&mut self, side: Side) {
        self.open = self.open.filter(|&maker| maker == side);
        self.must_wait[side] = self.made[side] >= MOST_IN_A_ROUND;
    }

    pub fn are_none(&self) -> bool {
        *self == DrawOffers::default()
    }
}
