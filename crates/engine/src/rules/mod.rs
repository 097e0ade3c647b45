//! What differs from one kind of board to another. [`Game`] holds all that they share.

mod grid;
pub(crate) mod ultimate;

use crate::{Board, Game, IllegalMove, Line, Shape, Square};

pub(crate) trait Rules {
    /// Whether this empty square may be played in an unfinished game.
    fn allows(&self, game: &Game, square: Square) -> Result<(), IllegalMove>;

    /// The lines with which the move just made, `last`, wins the game.
    fn winning_lines(&self, game: &Game, last: Square) -> Vec<Line>;

    /// Whether no move is left.
    fn is_exhausted(&self, game: &Game) -> bool;
}

pub(crate) fn of(board: Board) -> &'static dyn Rules {
    match board.shape() {
        Shape::Grid { .. } => &grid::KInARow,
        Shape::Ultimate => &ultimate::Ultimate,
    }
}
