//! Every square on one line, as in a data set: `x,x,x,o,o,b,b,b,b,positive`, or `XXXOO....`.

use std::collections::HashSet;

use noughts_engine::{Board, Game, Side, parse_moves};

use crate::FormatError;
use crate::boards::{Wanted, size_of};
use crate::notes::Notes;
use crate::position::{self, cell};
use crate::text::{self, SEPARATORS};

/// None if the text does not start with squares.
pub(crate) fn read(text: &str, wanted: Wanted) -> Option<Result<Game, FormatError>> {
    let mut lines = text::lines(text);
    let (at, line) = lines.next()?;
    let (cells, rest) = leading_cells(line, wanted);
    (cells.len() >= usize::from(Board::MIN_SIDE)).then(|| {
        if let Some((at, line)) = lines.next() {
            return Err(FormatError::unreadable(at, line));
        }
        let mut notes = Notes::default();
        if !is_label(rest, line) {
            notes.add(at, rest)?;
        }
        let board = board_of(cells.len(), wanted)?;
        let board = wanted.pictured(size_of(board), notes.board)?;
        position::set_up(board, position::marks(board, &cells), &notes)
    })
}

/// A data set's text with a blank line in place of the names of its columns, if it has those.
pub fn without_heading(text: &str, board: Option<Board>) -> String {
    let wanted = Wanted::from(board);
    let fields = |line| str::split(line, SEPARATORS).map(str::trim);
    let mut lines = text::lines(text).map(|(_, line)| line);
    let heading = lines.next().zip(lines.next()).filter(|&(first, second)| {
        // A row of squares repeats itself, even a damaged one.
        let names: HashSet<_> = fields(first).collect();
        let squares = leading_cells(second, wanted).0.len();
        names.len() >= squares
            && fields(first).count() == fields(second).count()
            && board_of(squares, wanted).is_ok()
    });
    heading.map_or_else(|| text.into(), |(first, _)| text.replacen(first, "", 1))
}

/// The squares, and the text after them.
fn leading_cells(line: &str, wanted: Wanted) -> (Vec<Option<Side>>, &str) {
    let is_separator = |c: char| c.is_whitespace() || ",;|\"'[]".contains(c);
    let (mut cells, mut rest) = (Vec::new(), line.trim_start_matches(is_separator));
    let mut last_field = rest;
    while !rest.is_empty() {
        let (field, after) = rest.split_once(is_separator).unwrap_or((rest, ""));
        let Some(squares) = field.chars().map(cell).collect::<Option<Vec<_>>>() else { break };
        cells.extend(squares);
        last_field = rest;
        rest = after.trim_start_matches(is_separator);
    }
    // A label or a note may start with what looks like one more square: `x`, or `O to move`.
    let is_single = last_field.chars().nth(1).is_none_or(is_separator);
    let may_be_more = cells.last().is_some_and(Option::is_some) || line.contains(SEPARATORS);
    if is_single
        && may_be_more
        && cells.len().checked_sub(1).is_some_and(|count| board_of(count, wanted).is_ok())
    {
        cells.pop();
        rest = last_field;
    }
    (cells, rest)
}

/// Labels are further fields of a table. It would be wrong to drop moves, notes or more squares.
fn is_label(rest: &str, line: &str) -> bool {
    let is_table = line[..line.len() - rest.len()].contains(SEPARATORS);
    let is_square = |field: &str| field.len() == 1 && field.chars().all(|c| cell(c).is_some());
    let has_squares = rest.split(SEPARATORS).skip(1).any(|field| is_square(field.trim()));
    let is_note = rest.contains(' ') && Notes::default().add(0, rest).is_ok();
    is_table && !has_squares && !is_note && parse_moves(rest).is_err()
}

fn board_of(count: usize, wanted: Wanted) -> Result<Board, FormatError> {
    let mut sides = Board::MIN_SIDE..=Board::MAX_SIDE;
    match sides.find(|&side| usize::from(side).pow(2) == count) {
        _ if count == wanted.board().area() => Ok(wanted.board()),
        Some(side) => wanted.pictured((side, side), None),
        None => Err(FormatError::SquareCount(count)),
    }
}
