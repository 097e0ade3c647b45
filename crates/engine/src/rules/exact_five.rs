//! Gomoku, won by exactly five in a row. Six or more, an *overline*, win nothing for either side.

use super::{Rules, grid};
use crate::{Game, Line, Square};

pub(super) struct ExactFive;

impl Rules for ExactFive {
    fn winning_lines(&self, game: &Game, last: Square) -> Vec<Line> {
        grid::runs(game, last, game.board().line_length())
    }
}
