//! Tells the forms apart.

use noughts_engine::{Board, Game, IllegalGame, IllegalMove};

use crate::boards::Wanted;
use crate::{FormatError, MAX_BYTES, diagram, link, moves, psq, row, sgf, text};

/// Reads a game in any form, on the board that the user named. With none, the text's own size
/// picks the board, and a list of squares is a classic game.
pub fn read(text: &str, board: Option<Board>) -> Result<Game, FormatError> {
    read_on(text, board.into())
}

/// Reads a game in any form, on the `usual` board unless the text shows that it is of another.
///
/// ```
/// use noughts_engine::Board;
/// use noughts_formats::read_or;
///
/// assert_eq!(read_or("b2 a1", Board::VANISHING)?.board(), Board::VANISHING);
/// assert_eq!(read_or("h8 i9", Board::VANISHING)?.board(), Board::GOMOKU);
/// # Ok::<(), noughts_formats::FormatError>(())
/// ```
pub fn read_or(text: &str, usual: Board) -> Result<Game, FormatError> {
    let on = |board| read_on(text, Wanted::Usual(board));
    on(usual).or_else(|error| match error {
        FormatError::Illegal(IllegalGame { number, reason: IllegalMove::OffBoard(_) }) => {
            let ultimate = on(Board::ULTIMATE).ok().filter(|game| game.moves().len() > 1);
            let larger = ultimate.map_or_else(|| on(Board::GOMOKU), Ok);
            let strays = |game: &Game| {
                game.moves().iter().filter(|&&square| usual.index_of(square).is_none()).count()
            };
            // One stray square is a slip of the finger, unless the list starts with it.
            if number == 1 || larger.as_ref().is_ok_and(|game| strays(game) > 1) {
                larger
            } else {
                Err(error)
            }
        }
        _ => Err(error),
    })
}

/// Whether a file is one saved game or one diagram, and not a position on each line.
pub fn is_one_game(text: &str, board: Option<Board>) -> bool {
    let Some((_, first_line)) = text::lines(text).next() else { return false };
    // A title above a game, or the top of a drawing, is no position, not even a bad one.
    let starts_with_position = || {
        let first = read(first_line, board);
        matches!(first, Ok(_) | Err(FormatError::Unreachable(_) | FormatError::Ambiguous(_)))
    };
    // Sixteen squares are a 4x4 position too, but only on 3x3 are such lists common.
    let is_large_square = || {
        let drawn = read(text, board).map(|game| (game.board().width(), game.board().height()));
        drawn.is_ok_and(|(width, height)| width == height && width != 9)
    };
    match sgf::start(text) {
        _ if psq::is_psq(text) || is_numbered_on(text) => true,
        Some(start) => text[..start].trim().is_empty() || !starts_with_position(),
        None => diagram::spans_lines(text) && (!starts_with_position() || is_large_square()),
    }
}

/// Whether the second line goes on with the move numbers of the first: `1. h8 i9`, `2. j10 k11`.
fn is_numbered_on(text: &str) -> bool {
    let mut numbers =
        text::lines(text).map(|(_, line)| line.trim().split_once('.')?.0.parse::<u16>().ok());
    matches!((numbers.next(), numbers.next()), (Some(Some(1)), Some(Some(2..))))
}

fn read_on(text: &str, wanted: Wanted) -> Result<Game, FormatError> {
    // A byte of the file may have become a character of several.
    if text.len() > MAX_BYTES && text.chars().nth(MAX_BYTES).is_some() {
        return Err(FormatError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        Err(FormatError::Empty)
    } else if text.contains('\0') {
        Err(FormatError::NotText)
    } else if psq::is_psq(text) {
        psq::read(text, wanted)
    } else if let Some(start) = sgf::start(text) {
        sgf::read(text, start, wanted)
    } else {
        // Phones and word processors turn three full stops into one character.
        let text = &text.replace('…', "...");
        link::read(text, wanted)
            .or_else(|| diagram::read(text, wanted))
            .or_else(|| row::read(text, wanted))
            .unwrap_or_else(|| moves::read(text, wanted))
    }
}
