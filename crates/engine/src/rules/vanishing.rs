//! 3x3, where a side's fourth mark removes its oldest. A line counts only after the removal, and
//! the square about to be freed is still taken for that move.

use super::Rules;
use crate::{Game, Square};

/// The most marks that a side has on the board.
pub(crate) const MARKS_EACH: usize = 3;
/// So many moves without a line are a draw. Marks that were set up count as moves.
pub(crate) const LONGEST_GAME: usize = 100;

pub(super) struct Vanishing;

impl Rules for Vanishing {
    fn removes(&self, placed: &[Square]) -> Option<Square> {
        placed.get(placed.len().checked_sub(2 * MARKS_EACH)?).copied()
    }

    fn is_drawn(&self, game: &Game) -> bool {
        game.placed().len() == LONGEST_GAME
    }
}
