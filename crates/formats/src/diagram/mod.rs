//! A picture of the board, on one line (`XX./OO./...`) or on several, with any notes after it.

mod drawing;

use noughts_engine::{Board, Game, Side};

use crate::boards::Wanted;
use crate::notes::Notes;
use crate::position::{self, cell};
use crate::{FormatError, text};

type Row = Vec<Option<Side>>;

struct Picture<'a> {
    rows: Vec<Row>,
    /// The first line of the notes, and its number. All later lines are notes too.
    notes: Option<(usize, &'a str)>,
}

pub(crate) fn spans_lines(text: &str) -> bool {
    drawing::find(text).is_some()
}

/// None if the text does not start with a picture.
pub(crate) fn read(text: &str, wanted: Wanted) -> Option<Result<Game, FormatError>> {
    let picture = on_one_line(text).or_else(|| drawing::find(text).map(Ok))?;
    Some(picture.and_then(|picture| picture.into_game(text, wanted)))
}

fn on_one_line(text: &str) -> Option<Result<Picture<'_>, FormatError>> {
    let (at, line) = text::lines(text).next()?;
    let (above, last) = line.trim_matches(['"', '/']).rsplit_once('/')?;
    let is_gap = |c: char| c.is_whitespace() || c == '|' || c == ',';
    let cells = |row: &str| row.chars().filter(|&c| !is_gap(c)).map(cell).collect::<Option<Row>>();
    let width = cells(above.split('/').next()?).map(|row| row.len()).filter(|&it| it > 1)?;
    let rows =
        above.split('/').map(|row| cells(row).ok_or_else(|| FormatError::unreadable(at, row)));
    let mut rows: Vec<Row> = match rows.take(Board::MAX_SIDE.into()).collect() {
        Ok(rows) => rows,
        Err(error) => return Some(Err(error)),
    };

    // The notes may start with a side, so the last row ends at the first gap that leaves it full.
    let (mut row, mut rest) = (Row::new(), last);
    while row.len() < width && !rest.is_empty() {
        let (word, after) = rest.split_once(is_gap).unwrap_or((rest, ""));
        let Some(squares) = cells(word) else { break };
        row.extend(squares);
        rest = after;
    }
    rows.push(row);
    Some(Ok(Picture { rows, notes: Some((at, rest)) }))
}

impl Picture<'_> {
    fn into_game(self, text: &str, wanted: Wanted) -> Result<Game, FormatError> {
        let mut notes = Notes::default();
        if let Some((start, first)) = self.notes {
            notes.add(start, first)?;
            for (at, line) in text::lines(text).skip_while(|&(at, _)| at <= start) {
                notes.add(at, line.trim_matches('`'))?;
            }
        }
        let expected = self.rows.first().map_or(0, Vec::len);
        if let Some((row, cells)) = (1..).zip(&self.rows).find(|(_, row)| row.len() != expected) {
            return Err(FormatError::UnevenRows { row, found: cells.len(), expected });
        }
        let side = |count: usize| count.try_into().unwrap_or(Board::MAX_SIDE + 1);
        let board = wanted.pictured((side(expected), side(self.rows.len())), notes.board)?;
        position::set_up(board, position::marks(board, &self.rows.concat()), &notes)
    }
}
