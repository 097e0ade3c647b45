//! A board drawn on several lines, perhaps with bars, rules and labels.

use noughts_engine::Board;

use super::{Picture, Row};
use crate::position::cell;
use crate::text;

/// The largest board with a rule under every row takes about 45.
const MAX_LINES: usize = 100;
const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// A line that may be a row.
struct Line<'a> {
    label: Option<u8>,
    /// The squares, with any spaces and bars among them.
    body: &'a str,
}

/// None if the text does not start with at least two rows.
pub(super) fn find(text: &str) -> Option<Picture<'_>> {
    let (mut lines, mut notes) = (Vec::new(), None);
    let mut has_lettered_rows = false;
    for (count, (at, line)) in text::lines(text).enumerate() {
        let heading: String = symbols(line).take(3).map(|c| c.to_ascii_lowercase()).collect();
        if count < MAX_LINES {
            if matches!(&*heading, "123" | "012" | "abc" | "```") && !line.contains(['.', ',']) {
                has_lettered_rows |= heading.contains('1');
                continue;
            } else if is_rule(line) {
                continue;
            } else if let Some(line) = Line::new(line, has_lettered_rows.then_some(lines.len())) {
                lines.push(line);
                continue;
            }
        }
        notes = Some((at, line));
        break;
    }
    let mut rows = rows(&lines);
    // Gomoku sites count rows from the bottom. Turned over, each square keeps its name.
    if lines.first()?.label > lines.last()?.label.or(Some(u8::MAX)) {
        rows.reverse();
    }
    (rows.len() > 1 && rows[0].len() >= Board::MIN_SIDE.into()).then_some(Picture { rows, notes })
}

fn rows(lines: &[Line]) -> Vec<Row> {
    let marked = || lines.iter().filter(|line| !line.may_be_rule());
    // Between bars, a space is an empty square, unless something else stands for those.
    let spaces_count = marked().all(|line| {
        line.body.contains(BARS) && symbols(line.body).all(|symbol| cell(symbol) != Some(None))
    });
    let cells = |line: &Line| {
        let spaced = line.between_bars().filter(|_| spaces_count);
        spaced.unwrap_or_else(|| symbols(line.body).filter_map(cell).collect())
    };
    // Dashes are a row of empty squares if there are as many as that takes, and a rule if more.
    let width = marked().chain(lines).next().map_or(0, |line| cells(line).len());
    let is_row = |line: &&Line| {
        let is_barred = !spaces_count || marked().next().is_none() || line.between_bars().is_some();
        !line.may_be_rule() || is_barred && cells(line).len() <= width
    };
    let mut rows: Vec<Row> = lines.iter().filter(is_row).map(cells).collect();
    if lines.iter().filter(is_row).all(|line| spaces_count && line.between_bars().is_some()) {
        remove_frame(&mut rows);
    }
    rows
}

/// What lies outside a frame looks like empty columns. They go if that makes the board more square.
fn remove_frame(rows: &mut [Row]) {
    let height = rows.len();
    for edge in [|_: &Row| 0, |row: &Row| row.len() - 1] {
        if rows.iter().all(|row| row.len() > height && row[edge(row)].is_none()) {
            for row in rows.iter_mut() {
                row.remove(edge(row));
            }
        }
    }
}

impl<'a> Line<'a> {
    /// `index` is the row's place, if it may be labelled with a letter.
    fn new(line: &'a str, index: Option<usize>) -> Option<Line<'a>> {
        let is_digit = |c: char| c.is_ascii_digit();
        // In a table, the label has a cell of its own.
        let labelled = line.trim_start_matches(BARS).trim_start();
        let line = if labelled.starts_with(is_digit) { labelled } else { line };
        let is_label =
            |c: char| index.and_then(|it| ('a'..='z').nth(it)) == Some(c.to_ascii_lowercase());
        let line = line.strip_prefix(is_label).unwrap_or(line);
        let rest = line.trim_start_matches(is_digit);
        let label = &line[..line.len() - rest.len()];
        let body = rest.strip_suffix(label).unwrap_or(rest);
        let is_row = symbols(body).all(|symbol| cell(symbol).is_some());
        is_row.then(|| Line { label: text::number(label), body })
    }

    fn may_be_rule(&self) -> bool {
        self.label.is_none()
            && self.body.contains(['-', '_'])
            && symbols(self.body).all(|symbol| symbol == '-' || symbol == '_')
    }

    /// The squares, if there are bars with no more than one symbol between any two.
    fn between_bars(&self) -> Option<Row> {
        let square = |part| {
            let mut symbols = symbols(part);
            let first = symbols.next();
            symbols.next().is_none().then(|| first.and_then(cell).flatten())
        };
        self.body.contains(BARS).then(|| self.body.split(BARS).map(square).collect())?
    }
}

/// Brackets mark the last move in some drawings, and emoji come with a selector.
fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|&c| !c.is_whitespace() && !BARS.contains(&c) && !"()[]\u{fe0f}".contains(c))
}

/// A line such as `---+---+---`, which can be nothing but a rule.
fn is_rule(line: &str) -> bool {
    let is_stroke = |c| matches!(c, '=' | ':' | '─'..='╿');
    symbols(line).all(|c| is_stroke(c) || c == '-' || c == '+')
        && (symbols(line).any(is_stroke) || line.contains('-') && line.contains('+'))
}
