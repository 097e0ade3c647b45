//! Gomocup's `.psq`: a heading with the size, a line for each move, and then the players' names,
//! `-1`, and perhaps the winner and the league, as in `1,Standard`.

use noughts_engine::{Board, Game, Side, Square};

use crate::FormatError;
use crate::boards::{Size, Wanted};
use crate::text::{SEPARATORS, after, lines, number};

const HEADING: &str = "Piskvorky";

/// Whether the text starts as a `.psq` file does.
pub fn is_psq(text: &str) -> bool {
    after(HEADING, text.trim_start()).is_some()
}

pub(crate) fn read(text: &str, wanted: Wanted) -> Result<Game, FormatError> {
    let mut lines = lines(text);
    let (at, heading) = lines.next().ok_or(FormatError::Empty)?;
    let size = size(heading).ok_or_else(|| FormatError::unreadable(at, heading))?;
    let mut moves = Vec::new();
    let mut names_began = false;
    for (at, line) in lines.by_ref().take_while(|(_, line)| *line != "-1") {
        match line.split_once(SEPARATORS) {
            Some((column, rest)) if number(column).is_some() => {
                let square = square(column, rest).filter(|_| !names_began);
                match square {
                    Some(square) => moves.push(square),
                    None if is_result(rest) => return replay(size, rest, &moves, wanted),
                    None => return Err(FormatError::unreadable(at, line)),
                }
            }
            _ => names_began = true,
        }
    }
    let league = lines.find_map(|(_, line)| line.split_once(SEPARATORS)).unwrap_or_default().1;
    replay(size, if is_result(league) { league } else { "" }, &moves, wanted)
}

fn replay(size: Size, league: &str, moves: &[Square], wanted: Wanted) -> Result<Game, FormatError> {
    wanted.replay(size, league, |board| Ok(Game::new(board, Side::X)), moves)
}

fn is_result(league: &str) -> bool {
    league.trim().starts_with(|c: char| c.is_ascii_alphabetic()) && !league.contains(SEPARATORS)
}

fn size(heading: &str) -> Option<Size> {
    let size = after(HEADING, heading)?.trim_start().split(SEPARATORS).next()?;
    let (width, height) = size.split_once(['x', 'X'])?;
    Some((number(width)?, number(height)?))
}

/// The column and the row count from 1. The time that may follow them is of no use here.
fn square(column: &str, rest: &str) -> Option<Square> {
    let place = |text| number(text)?.checked_sub(1).filter(|&place| place < Board::MAX_SIDE);
    Some(Square::new(place(column)?, place(rest.split(SEPARATORS).next()?)?))
}
