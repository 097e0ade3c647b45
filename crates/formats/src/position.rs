//! From marks on a board to a game: works out what the marks show, and says what they do not.

use noughts_engine::{Board, BySide, Game, Outcome, Setup, Shape, Side, SmallBoard, Square};

use crate::notes::Notes;
use crate::{Ambiguity, FormatError};

pub(crate) type Marks = BySide<Vec<Square>>;

/// What a square holds, given the character that stands for it.
pub(crate) fn cell(symbol: char) -> Option<Option<Side>> {
    match symbol {
        'x' | 'X' | '×' | '✕' | '✖' | '✗' | '❌' | '●' | '⚫' => Some(Some(Side::X)),
        'o' | 'O' | '○' | '◯' | '⭕' | '⚪' => Some(Some(Side::O)),
        '.' | '-' | '_' | '*' | '+' | 'b' | 'B' | '·' | '□' | '⬜' => Some(None),
        _ => None,
    }
}

/// The marks among these squares, which are given row by row.
pub(crate) fn marks(board: Board, cells: &[Option<Side>]) -> Marks {
    BySide::from_fn(|side| {
        let squares = board.squares().zip(cells);
        squares.filter(|(_, cell)| **cell == Some(side)).map(|(square, _)| square).collect()
    })
}

pub(crate) fn set_up(board: Board, marks: Marks, notes: &Notes) -> Result<Game, FormatError> {
    // X moves first, unless the counts show that O did.
    let counted = if marks.x.len() > marks.o.len() { Side::O } else { Side::X };
    let turn = notes.turn.unwrap_or(counted);
    let setup = Setup { marks, turn, required: notes.required.flatten() };
    let game = match board.shape() {
        Shape::Ultimate if notes.required.is_none() => with_small_board(board, &setup),
        Shape::Vanishing => with_ages(board, setup, notes),
        Shape::Grid { .. } | Shape::ExactFive | Shape::Ultimate => Ok(Game::set_up(board, setup)?),
    }?;
    match &notes.winner {
        Some((side, refusal)) if game.outcome() != Some(Outcome::Won(*side)) => {
            Err(refusal.clone())
        }
        _ => Ok(game),
    }
}

/// Finds the small board that the last move sent play to.
fn with_small_board(board: Board, setup: &Setup) -> Result<Game, FormatError> {
    let sent_to = |required| Game::set_up(board, Setup { required, ..setup.clone() });
    let choices = SmallBoard::all().map(Some).chain([None]);
    let mut games: Vec<_> = choices.filter_map(|required| sent_to(required).ok()).collect();
    games.dedup();
    match &games[..] {
        [] => Ok(sent_to(None)?),
        [game] => Ok(game.clone()),
        _ => Err(Ambiguity::SmallBoard.into()),
    }
}

/// Puts each side's marks in order of age. Once both have all of theirs, the counts no longer show
/// whose turn it is, but the order may.
fn with_ages(board: Board, mut setup: Setup, notes: &Notes) -> Result<Game, FormatError> {
    let order = notes.oldest_first.as_deref().unwrap_or_default();
    let age = |square: &Square| order.iter().take(board.area()).position(|it| it == square);
    let mut is_ordered = true;
    for side in Side::BOTH {
        let marks = &mut setup.marks[side];
        marks.sort_by_key(age);
        is_ordered &= marks.len() < 2 || marks.iter().all(|square| age(square).is_some());
    }
    let with_turn = |turn| Game::set_up(board, Setup { turn, ..setup.clone() });
    let is_full = |side| setup.marks[side].len() == usize::from(board.line_length());
    let is_turn_hidden = notes.turn.is_none() && Side::BOTH.into_iter().all(is_full);
    let game = match with_turn(setup.turn) {
        Err(_) if is_turn_hidden => with_turn(setup.turn.other()),
        game => game,
    }?;
    let sides: Vec<_> = order.iter().filter_map(|&square| game.mark(square)).collect();
    if game.outcome().is_some() {
        Ok(game)
    } else if !is_ordered {
        Err(Ambiguity::Ages.into())
    } else if !is_turn_hidden {
        Ok(game)
    } else if sides.windows(2).all(|pair| pair[0] != pair[1]) {
        Ok(with_turn(sides[0])?)
    } else {
        Err(Ambiguity::Turn.into())
    }
}
