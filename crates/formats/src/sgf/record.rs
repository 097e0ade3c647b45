//! What the properties of a main line mean.

use noughts_engine::{Board, BySide, Game, Side, Square};

use super::NOTES;
use super::scan::{self, Token};
use crate::FormatError;
use crate::boards::{Size, Wanted, size_of};
use crate::error::excerpt;
use crate::notes::Notes;
use crate::position;
use crate::text::number;

const SIDE: usize = Board::MAX_SIDE as usize;
/// On boards too small to have this point, a move there is a pass.
const OLD_PASS: Square = Square::new(19, 19);

#[derive(Default)]
struct Record<'a> {
    game: &'a str,
    size: Option<Size>,
    rules: &'a str,
    /// The set-up stones, by row and column.
    stones: [[Option<Side>; SIDE]; SIDE],
    notes: Notes,
    moves: Vec<(Side, Square)>,
}

pub(crate) fn read(text: &str, start: usize, wanted: Wanted) -> Result<Game, FormatError> {
    let (mut record, mut is_main) = (Record::default(), true);
    scan::tokens(text, start, |token| {
        is_main &= !matches!(token, Token::Close);
        match token {
            Token::Property(name, value) if is_main => record.add(name, value).is_some(),
            _ => true,
        }
    })?;
    // Gomoku is 4, but editors for Go say 1, and some for Renju say 5.
    if !["", "1", "4", "5"].contains(&record.game) {
        return Err(FormatError::OtherGame(excerpt(record.game)));
    }
    if let Some(index) = record.moves.windows(2).position(|pair| pair[0].0 == pair[1].0) {
        return Err(FormatError::OutOfTurn { number: index + 2 });
    }
    record.notes.turn = record.moves.first().map(|&(side, _)| side).or(record.notes.turn);
    let moves: Vec<_> = record.moves.iter().map(|&(_, square)| square).collect();
    wanted.replay(record.size(), record.rules, |board| record.start(board), &moves)
}

impl<'a> Record<'a> {
    /// None if the value cannot be read.
    fn add(&mut self, name: &str, value: &'a str) -> Option<()> {
        match name {
            "GM" => self.game = value,
            "RU" => self.rules = value,
            "SZ" => {
                let (width, height) = value.split_once([':', 'x', 'X']).unwrap_or((value, value));
                self.size = Some((number(width)?, number(height)?));
            }
            "PL" if self.moves.is_empty() => self.notes.turn = Some(colour(value)?),
            "B" | "W" => self.add_move(colour(name)?, value)?,
            "AB" | "AW" | "AE" if !value.is_empty() => self.set(colour(&name[1..]), value)?,
            NOTES => self.notes.add(0, value).ok()?,
            _ => {}
        }
        Some(())
    }

    /// Passes and resignations are left out. The moves that remain must still be made in turn.
    fn add_move(&mut self, side: Side, value: &str) -> Option<()> {
        if !["", "pass", "resign"].iter().any(|word| value.eq_ignore_ascii_case(word)) {
            let square = point(value)?;
            let (width, height) = self.size.unwrap_or_default();
            if square != OLD_PASS || width.max(height) > OLD_PASS.row() {
                self.moves.push((side, square));
            }
        }
        Some(())
    }

    /// Fills or clears a point or a rectangle. The game then starts from here.
    fn set(&mut self, stone: Option<Side>, value: &str) -> Option<()> {
        for (side, square) in self.moves.drain(..) {
            self.stones[usize::from(square.row())][usize::from(square.column())] = Some(side);
            self.notes.turn = None;
        }
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (point(from)?, point(to)?);
        let span = |one: u8, other: u8| usize::from(one.min(other))..=usize::from(one.max(other));
        for row in &mut self.stones[span(from.row(), to.row())] {
            row[span(from.column(), to.column())].fill(stone);
        }
        Some(())
    }

    /// SGF gives Go a usual size, and Gomoku has its own.
    fn size(&self) -> Size {
        let usual = if self.game == "1" { (19, 19) } else { size_of(Board::GOMOKU) };
        self.size.or(self.rules.parse().ok().map(size_of)).unwrap_or(usual)
    }

    fn start(&self, board: Board) -> Result<Game, FormatError> {
        let marks = BySide::from_fn(|side| {
            let stones = self.stones.as_flattened().iter().enumerate();
            let own = stones.filter(|(_, stone)| **stone == Some(side));
            own.map(|(at, _)| Square::new((at % SIDE) as u8, (at / SIDE) as u8)).collect()
        });
        position::set_up(board, marks, &self.notes)
    }
}

pub(super) fn colour(text: &str) -> Option<Side> {
    match text {
        "B" | "b" | "1" => Some(Side::X),
        "W" | "w" | "2" => Some(Side::O),
        _ => None,
    }
}

/// A column and a row as letters, `hh`. Some programs write a square instead, `h8`.
pub(super) fn point(text: &str) -> Option<Square> {
    let place = |letter: u8| {
        letter.to_ascii_lowercase().checked_sub(b'a').filter(|&place| place < Board::MAX_SIDE)
    };
    match *text.trim().as_bytes() {
        [column, row] if row.is_ascii_alphabetic() => {
            Some(Square::new(place(column)?, place(row)?))
        }
        _ => text.parse().ok(),
    }
}
