//! Nine small boards. A move sends the opponent to the small board that matches its square;
//! if that one is won or full, they may choose. Three small boards in a line win.

use std::fmt;

use super::Rules;
use crate::{Board, Game, IllegalMove, Line, Outcome, Side, Square};

pub(super) struct Ultimate;

impl Rules for Ultimate {
    fn allows(&self, game: &Game, square: Square) -> Result<(), IllegalMove> {
        let board = SmallBoard::containing(square);
        match SmallBoard::required(game) {
            Some(required) if required == board => Ok(()),
            Some(required) => Err(IllegalMove::SentTo(required)),
            None if board.outcome(game).is_some() => Err(IllegalMove::ClosedBoard(board)),
            None => Ok(()),
        }
    }

    fn winning_lines(&self, game: &Game, last: Square) -> Vec<Line> {
        let board = SmallBoard::containing(last);
        let won = game.mark(last).map(Outcome::Won);
        if board.outcome(game) != won {
            return Vec::new();
        }
        Line::runs_through(board.0, 3, |place| {
            in_3x3(place) && SmallBoard(place).outcome(game) == won
        })
        .map(|line| Line { from: SmallBoard(line.from).centre(), to: SmallBoard(line.to).centre() })
        .collect()
    }

    fn is_drawn(&self, game: &Game) -> bool {
        SmallBoard::all().all(|board| board.outcome(game).is_some())
    }
}

/// One of Ultimate's nine boards, named by its place among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallBoard(Square);

impl SmallBoard {
    /// All nine, row by row.
    pub fn all() -> impl Iterator<Item = SmallBoard> {
        Board::CLASSIC.squares().map(SmallBoard)
    }

    pub fn containing(square: Square) -> SmallBoard {
        SmallBoard(Square::new(square.column() / 3, square.row() / 3))
    }

    /// Where a move on `square` sends the opponent.
    pub fn matching(square: Square) -> SmallBoard {
        SmallBoard(Square::new(square.column() % 3, square.row() % 3))
    }

    /// The board that the next move must be in, unless the choice is free.
    ///
    /// ```
    /// use noughts_engine::SmallBoard;
    ///
    /// let sent = SmallBoard::required(&"ultimate.x.f4".parse()?);
    /// assert_eq!(sent.map(|board| board.to_string()), Some("top right".into()));
    /// # Ok::<(), noughts_engine::NotationError>(())
    /// ```
    pub fn required(game: &Game) -> Option<SmallBoard> {
        let sent = SmallBoard::matching(*game.placed().last()?);
        sent.outcome(game).is_none().then_some(sent)
    }

    /// Its place in [`SmallBoard::all`].
    pub fn index(self) -> usize {
        usize::from(self.0.row() * 3 + self.0.column())
    }

    pub fn centre(self) -> Square {
        self.square_at(Square::new(1, 1))
    }

    /// Its nine squares, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        Board::CLASSIC.squares().map(move |place| self.square_at(place))
    }

    /// How it ended, once it is won or full.
    pub fn outcome(self, game: &Game) -> Option<Outcome> {
        let is_full = || self.squares().all(|square| game.mark(square).is_some());
        let won = self.winner(|square| game.mark(square)).map(Outcome::Won);
        won.or_else(|| is_full().then_some(Outcome::Drawn))
    }

    /// A side that has a line on it, among these marks.
    pub(crate) fn winner(self, mark: impl Fn(Square) -> Option<Side>) -> Option<Side> {
        let mark = |place| mark(self.square_at(place));
        // Every line of a 3x3 board crosses its diagonal.
        (0..3).map(|step| Square::new(step, step)).find_map(|origin| {
            let side = mark(origin)?;
            Line::runs_through(origin, 3, |place| in_3x3(place) && mark(place) == Some(side))
                .next()
                .map(|_| side)
        })
    }

    fn square_at(self, place: Square) -> Square {
        Square::new(self.0.column() * 3 + place.column(), self.0.row() * 3 + place.row())
    }
}

impl fmt::Display for SmallBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const NAMES: [[&str; 3]; 3] = [
            ["top left", "top middle", "top right"],
            ["middle left", "centre", "middle right"],
            ["bottom left", "bottom middle", "bottom right"],
        ];
        f.write_str(NAMES.as_flattened()[self.index()])
    }
}

fn in_3x3(place: Square) -> bool {
    Board::CLASSIC.index_of(place).is_some()
}
