//! Why a text holds no game.

use noughts_engine::{Board, IllegalGame, NotationError, Unreachable};

use crate::{MAX_BYTES, MAX_NESTING};

/// Lines and moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("There is no game here. Write - for the empty board.")]
    Empty,
    #[error("This is larger than {} MiB, which is the most that is read.", MAX_BYTES >> 20)]
    TooLarge,
    #[error("The variations are nested more than {MAX_NESTING} deep.")]
    TooDeep,
    #[error("This is not text. Save it as UTF-8.")]
    NotText,
    /// A part of an SGF file, a `.psq` file or a diagram that means nothing where it stands.
    #[error("“{text}”, on line {line}, cannot be read.")]
    Unreadable { line: usize, text: String },
    #[error("The SGF stops before its closing bracket.")]
    CutShort,
    #[error("This SGF is of another game: it says GM[{0}], where Gomoku is GM[4].")]
    OtherGame(String),
    #[error("Move {number} is by the side that made the move before it. Nobody may pass.")]
    OutOfTurn { number: usize },
    #[error(
        "“{0}” is not a move of Ultimate. Write a small board and a square, as in 5-1 or C/NW, \
         or a row and a column from 0 to 8, as in 3 3."
    )]
    UltimateMove(String),
    #[error("Row {row} has {found} squares, but the first has {expected}.")]
    UnevenRows { row: usize, found: usize, expected: usize },
    #[error("These {0} squares do not fill the board.")]
    SquareCount(usize),
    #[error("This is a position on {found}, not on {named}.")]
    WrongBoard { found: Board, named: Board },
    #[error(transparent)]
    Ambiguous(#[from] Ambiguity),
    #[error(transparent)]
    Unreachable(#[from] Unreachable),
    #[error(transparent)]
    Illegal(#[from] IllegalGame),
    /// A bad square, side or board. Never an illegal game or an unreachable position.
    #[error(transparent)]
    Notation(NotationError),
}

/// What the marks alone do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ambiguity {
    #[error("The marks do not show whose turn it is. Add “X to move” or “O to move”.")]
    Turn,
    #[error(
        "The marks do not show which will vanish first. Give the moves, or add every mark after \
         “oldest first”, as in “oldest first a1 b2 c1”."
    )]
    Ages,
    #[error(
        "The marks do not show which small board is next. Give the moves, or add words such as \
         “in the top left board” or “in any open board”."
    )]
    SmallBoard,
}

impl From<NotationError> for FormatError {
    fn from(error: NotationError) -> FormatError {
        match error {
            NotationError::Illegal(error) => error.into(),
            NotationError::Unreachable(error) => error.into(),
            error => FormatError::Notation(error),
        }
    }
}

impl FormatError {
    pub(crate) fn unreadable(line: usize, text: &str) -> FormatError {
        FormatError::Unreadable { line, text: excerpt(text) }
    }
}

/// Enough of some bad input to recognise it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.trim().chars().take(24).take_while(|c| !c.is_control() || *c == '\t').collect()
}
