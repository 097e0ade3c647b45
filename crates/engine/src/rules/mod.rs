//! The rule sets. Each says which moves are allowed, what a move does and how a game ends.
//! [`Game`] only keeps the record, and asks them.

mod exact_five;
mod grid;
pub(crate) mod ultimate;
pub(crate) mod vanishing;

use crate::{Board, Game, IllegalMove, Line, Shape, Square};

/// The defaults are those of k in a row.
pub(crate) trait Rules {
    /// Whether this empty square may be played in an unfinished game.
    fn allows(&self, _: &Game, _: Square) -> Result<(), IllegalMove> {
        Ok(())
    }

    /// The mark that the next move takes off the board, once `placed` have been put on it.
    fn removes(&self, _placed: &[Square]) -> Option<Square> {
        None
    }

    /// The lines with which the mark on `last` wins the game.
    fn winning_lines(&self, game: &Game, last: Square) -> Vec<Line> {
        grid::runs(game, last, u8::MAX)
    }

    /// Whether the game is drawn, given that nobody has won it.
    fn is_drawn(&self, game: &Game) -> bool {
        game.placed().len() == game.board().area()
    }
}

pub(crate) fn of(board: Board) -> &'static dyn Rules {
    match board.shape() {
        Shape::Grid { .. } => &grid::KInARow,
        Shape::ExactFive => &exact_five::ExactFive,
        Shape::Ultimate => &ultimate::Ultimate,
        Shape::Vanishing => &vanishing::Vanishing,
    }
}
