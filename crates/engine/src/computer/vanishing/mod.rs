//! Vanishing, which is solved outright, so that its bounds leave the search nothing to find.

mod solution;

use super::Reason;
use super::nine::{self, places};
use super::position::{Candidate, Move, Position, Size};
use super::pruning::Pruning;
use super::score::{Bounds, Score, win_on};
use crate::rules::vanishing::LONGEST_GAME;
use crate::{Line, Square};
use solution::Marks;

#[derive(Default)]
pub(super) struct Vanishing {
    marks: Marks,
    /// The marks before each move so far.
    earlier: Vec<Marks>,
}

impl Vanishing {
    /// The opponent's line that a mark here blocks. Their oldest mark goes first, so it is in none.
    fn blocked(&self, at: Move) -> impl Iterator<Item = [usize; 3]> {
        nine::completed(self.marks.aged(0) | self.marks.aged(2), at.into())
    }
}

impl Position for Vanishing {
    fn move_at(&self, square: Square) -> Move {
        Move::from(square.row() * 3 + square.column())
    }

    fn square_of(&self, at: Move) -> Square {
        Square::new(at as u8 % 3, at as u8 / 3)
    }

    fn play(&mut self, at: Move) {
        self.earlier.push(self.marks);
        self.marks = self.marks.after(at.into());
    }

    fn undo(&mut self, _: Move) {
        self.marks = self.earlier.pop().unwrap_or_default();
    }

    fn moves_made(&self) -> usize {
        self.earlier.len()
    }

    fn key(&self) -> u64 {
        u64::from(self.marks.0) << 8 | self.moves_made() as u64
    }

    fn legal_moves(&mut self, moves: &mut Vec<Candidate>) {
        let empty = if self.moves_made() < LONGEST_GAME { self.marks.empty() } else { 0 };
        moves.extend(places(empty).map(|place| Candidate { at: place as Move, promise: 0 }));
    }

    fn bounds(&self) -> Bounds {
        let made = self.moves_made();
        // The distance is the least that the winner can force, so a later limit saves the loser.
        Bounds::exactly(match self.marks.distance().filter(|left| made + left <= LONGEST_GAME) {
            Some(left) if left % 2 == 1 => win_on(made + left),
            Some(left) => -win_on(made + left),
            None => 0,
        })
    }

    fn estimate(&mut self) -> Score {
        0
    }

    fn size(&self) -> Size {
        Size::Solved
    }

    fn pruning(&self) -> Pruning {
        Pruning::by_rank(9, 0)
    }

    fn purpose(&mut self, at: Move) -> Option<Reason> {
        let has_reply = self.moves_made() + 2 <= LONGEST_GAME;
        (has_reply && self.blocked(at).next().is_some()).then_some(Reason::Blocks)
    }

    fn threats(&mut self, at: Move, _: Reason) -> Vec<Line> {
        self.blocked(at).map(|[from, _, to]| self.line(from as Move, to as Move)).collect()
    }
}
