//! Which board a text is read on.

use noughts_engine::{Board, Game, NotationError, Square};

use crate::FormatError;

/// What is known of the board before the text is read.
#[derive(Clone, Copy)]
pub(crate) enum Wanted {
    /// The user asked for this one.
    Named(Board),
    /// This one, unless the text shows another.
    Usual(Board),
}

/// Width and height.
pub(crate) type Size = (u8, u8);

pub(crate) fn size_of(board: Board) -> Size {
    (board.width(), board.height())
}

impl From<Option<Board>> for Wanted {
    fn from(named: Option<Board>) -> Wanted {
        named.map_or(Wanted::Usual(Board::CLASSIC), Wanted::Named)
    }
}

impl Wanted {
    pub fn board(self) -> Board {
        let (Wanted::Named(board) | Wanted::Usual(board)) = self;
        board
    }

    /// The board that a text names for itself, unless the user named another.
    pub fn allow(self, found: Board) -> Result<Board, FormatError> {
        match self {
            Wanted::Named(named) if named != found => Err(FormatError::WrongBoard { found, named }),
            _ => Ok(found),
        }
    }

    /// The board for a picture of this size, whose notes may name one.
    pub fn pictured(self, size: Size, noted: Option<Board>) -> Result<Board, FormatError> {
        match noted {
            Some(board) => Wanted::Named(self.allow(board)?).pictured(size, None),
            None if size_of(self.board()) == size => Ok(self.board()),
            None => self.allow(pictured(size)?),
        }
    }

    /// Plays a saved game from its `start`, on the board that its size and its word for the rules pick.
    pub fn replay(
        self,
        size: Size,
        rules: &str,
        start: impl Fn(Board) -> Result<Game, FormatError>,
        moves: &[Square],
    ) -> Result<Game, FormatError> {
        let play = |board, moves: &[Square]| Ok(start(board)?.with_moves(moves.iter().copied())?);
        let fits = |board: &Board| size_of(*board) == size;
        let (board, other) = match self {
            Wanted::Named(board) => (board, None),
            Wanted::Usual(usual) => {
                let board = ruled(rules).filter(fits).or(Some(usual).filter(fits));
                // Few files name their rules, but a game that goes on after six in a row shows them.
                let exact =
                    Some(Board::GOMOKU_EXACT).filter(|it| fits(it) && ruled(rules).is_none());
                (board.map_or_else(|| five_in_a_row(size), Ok)?, exact)
            }
        };
        // One move after the end is a late block. More would mean that the rules are not ours.
        let without_late_move = |board| {
            let game = play(board, moves.split_last()?.1).ok()?;
            game.outcome().map(|_| game)
        };
        play(board, moves).or_else(|error| {
            let whole = other.and_then(|board| play(board, moves).ok());
            let cut = || without_late_move(board).or_else(|| other.and_then(without_late_move));
            whole.or_else(cut).ok_or(error)
        })
    }
}

/// The board that a picture of this size is taken for, when nothing else is known.
pub(crate) fn pictured(size: Size) -> Result<Board, NotationError> {
    let known = [Board::FIVE_BY_FIVE, Board::ULTIMATE].into_iter().find(|&it| size_of(it) == size);
    known.map_or_else(|| five_in_a_row(size), Ok)
}

/// Or as many as there is room for.
fn five_in_a_row((width, height): Size) -> Result<Board, NotationError> {
    Board::grid(width, height, width.max(height).min(5))
}

/// Gomocup's leagues are Freestyle and Standard, and its protocol numbers those rules 0 and 1.
fn ruled(rules: &str) -> Option<Board> {
    let rules = rules.trim().to_ascii_lowercase();
    if rules == "1" || rules.starts_with("standard") || rules.contains("exact") {
        Some(Board::GOMOKU_EXACT)
    } else if rules == "0" || rules.starts_with("free") {
        Some(Board::GOMOKU)
    } else {
        rules.parse().ok()
    }
}
