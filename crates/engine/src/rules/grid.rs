//! Any empty square may be played, and `k` or more in a row win.

use super::Rules;
use crate::{Game, IllegalMove, Line, Square};

pub(super) struct KInARow;

impl Rules for KInARow {
    fn allows(&self, _: &Game, _: Square) -> Result<(), IllegalMove> {
        Ok(())
    }

    fn winning_lines(&self, game: &Game, last: Square) -> Vec<Line> {
        let owner = game.mark(last);
        Line::runs_through(last, game.board().line_length(), |square| game.mark(square) == owner)
            .collect()
    }

    fn is_exhausted(&self, game: &Game) -> bool {
        game.moves().len() == game.board().area()
    }
}
