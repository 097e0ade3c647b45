//! Any empty square may be played, and `k` or more in a row win.

use super::Rules;
use crate::{Game, Line, Square};

pub(super) struct KInARow;

impl Rules for KInARow {}

/// The runs of one side's marks through `origin` that are from `k` to `longest` squares long.
pub(super) fn runs(game: &Game, origin: Square, longest: u8) -> Vec<Line> {
    let owner = game.mark(origin);
    Line::runs_through(origin, game.board().line_length(), |square| game.mark(square) == owner)
        .filter(|line| line.length() <= longest)
        .collect()
}
