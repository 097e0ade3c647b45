//! Lists of moves: squares, or one of the three ways in which Ultimate is written elsewhere.

use noughts_engine::{Board, Game, Side, Square, parse_moves};

use crate::FormatError;
use crate::boards::Wanted;
use crate::error::excerpt;
use crate::text::number;

const COMPASS: [&str; 9] = ["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"];

/// The moves with spaces between them, or `-` for none. Such a list says that X began on the empty
/// board, so any other game is given as its own text, such as `classic.o.b2`.
pub fn moves(game: &Game) -> String {
    if game.first() != Side::X || game.setup().is_some() {
        game.to_string()
    } else if game.moves().is_empty() {
        "-".into()
    } else {
        names(game.moves().iter().copied())
    }
}

pub(crate) fn names(squares: impl Iterator<Item = Square>) -> String {
    squares.map(Square::name).collect::<Vec<_>>().join(" ")
}

pub(crate) fn read(text: &str, wanted: Wanted) -> Result<Game, FormatError> {
    let first = words(text).next().ok_or(FormatError::Empty)?;
    let begins_with_row =
        first.len() == 1 && number(first).is_some() && words(text).nth(1).is_some();
    let mut board = wanted.board();
    let mut moves = Vec::new();
    if board_and_square(first).is_some() {
        board = wanted.allow(Board::ULTIMATE)?;
        for word in words(text) {
            moves.push(board_and_square(word).ok_or_else(|| not_ultimate(word))?);
        }
    } else if begins_with_row && let Ok(ultimate) = wanted.allow(Board::ULTIMATE) {
        board = ultimate;
        moves = rows_and_columns(words(text))?;
    } else if text.trim() != "-" {
        for word in words(text) {
            moves.extend(parse_moves(word)?);
        }
    }
    Ok(Game::from_moves(board, Side::X, moves)?)
}

/// Each move, without the punctuation of a list or the `1.` of a score sheet.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;_\"'()[]".contains(c))
        .map(|word| match word.split_once('.') {
            Some((count, rest)) if number(count).is_some() => rest,
            _ => word,
        })
        .filter(|word| !word.is_empty())
}

/// `5-1` or `C/NW`: a small board, and a square within it.
fn board_and_square(word: &str) -> Option<Square> {
    let place = |name: &str| match name.as_bytes() {
        [digit @ b'1'..=b'9'] => Some(digit - b'1'),
        _ => (0..9).find(|&place| name.eq_ignore_ascii_case(COMPASS[usize::from(place)])),
    };
    let (board, square) = word.split_once(['-', '–', '/'])?;
    let (board, square) = (place(board)?, place(square)?);
    Some(Square::new(board % 3 * 3 + square % 3, board / 3 * 3 + square / 3))
}

fn rows_and_columns<'a>(
    mut words: impl Iterator<Item = &'a str>,
) -> Result<Vec<Square>, FormatError> {
    let place = |word| number(word).filter(|&it| it < 9).ok_or_else(|| not_ultimate(word));
    let mut moves = Vec::new();
    while let Some(row) = words.next() {
        let column = words.next().ok_or_else(|| not_ultimate(row))?;
        moves.push(Square::new(place(column)?, place(row)?));
    }
    Ok(moves)
}

fn not_ultimate(word: &str) -> FormatError {
    FormatError::UltimateMove(excerpt(word))
}
