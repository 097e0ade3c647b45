//! Which board a text is read on.

use noughts_engine::{Board, Game, NotationError};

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

    /// Plays a saved game on the board that its size and its word for the rules pick.
    pub fn replay(
        self,
        size: Size,
        rules: &str,
        play: impl Fn(Board) -> Result<Game, FormatError>,
    ) -> Result<Game, FormatError> {
        let usual = match self {
            Wanted::Named(board) => return play(board),
            Wanted::Usual(board) => board,
        };
        let fits = |board: &Board| size_of(*board) == size;
        let board = ruled(rules).filter(fits).or(Some(usual).filter(fits));
        let board = board.map_or_else(|| five_in_a_row(size), Ok)?;
        // Few files name their rules, but a game that goes on after six in a row shows them.
        play(board).or_else(|error| match Some(Board::GOMOKU_EXACT).filter(fits) {
            Some(exact) if ruled(rules).is_none() => play(exact).or(Err(error)),
            _ => Err(error),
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
