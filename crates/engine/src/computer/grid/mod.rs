//! k in a row, as counts of the marks in every window: each run of k squares that could win.
//!
//! The comments use Gomoku's words for any k. A window is *live* for a side while the other has
//! no mark in it. A live window with one gap is a *four*, and one with two gaps is a *three*.
//! A *fork* is a move that makes fours with two different gaps.
//!
//! Where overlines win nothing, a window is also dead for a side that has a mark just beyond
//! either end. A live window that fills is then exactly k long, so all reasoning about threats holds.

mod estimate;
mod learned;
mod threats;
mod windows;

use super::Reason;
use super::budget::{Meter, Spent};
use super::network::Inputs;
use super::position::{Candidate, Effort, Insight, Move, Position, Size, Win};
use super::pruning::Pruning;
use super::score::{Bounds, Score, win_on};
use crate::{Board, Line, Square};
use estimate::Pulls;
pub use learned::LAYOUT;
use learned::Learned;
use windows::{Fours, Windows};

/// What more than k in a row do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Overlines {
    Win,
    WinNothing,
}

pub(super) struct Grid {
    width: Move,
    overlines: Overlines,
    windows: Windows,
    pulls: Pulls,
    learned: Option<Learned>,
    /// The promise of each square, while moves are being listed.
    promise: Vec<i32>,
    /// The gaps of the threes that are being looked at, as a stack.
    threes: Vec<[Move; 2]>,
}

impl Grid {
    pub fn new(board: Board, overlines: Overlines, insight: Insight) -> Grid {
        let is_learned = insight == Insight::Learned && Learned::suits(board);
        Grid {
            width: board.width().into(),
            overlines,
            windows: Windows::new(board, overlines),
            pulls: Pulls::new(board),
            learned: is_learned.then(|| Learned::new(board)),
            promise: Vec::new(),
            threes: Vec::with_capacity(32),
        }
    }

    /// The side to move and the other.
    fn sides(&self) -> (usize, usize) {
        let mover = self.windows.moves_made % 2;
        (mover, 1 - mover)
    }

    /// Adds the empty squares. A rule of thumb leaves out those whose promise is below `least`.
    fn add_empty_squares(&mut self, least: i32, moves: &mut Vec<Candidate>) {
        if self.learned.is_none() {
            return self.add_promising_squares(least, moves);
        }
        // The network rates all that are near a mark. Of the rest, the central come first.
        let squares = (0..).zip(self.windows.crossings());
        let empty = squares.filter(|&(at, _)| self.windows.is_empty(at));
        moves.extend(empty.map(|(at, lines)| Candidate { at, promise: lines as i32 }));
    }

    fn rate(&mut self, moves: &mut [Candidate]) {
        if let Some(learned) = &mut self.learned {
            learned.rate(moves);
        }
    }
}

impl Position for Grid {
    fn move_at(&self, square: Square) -> Move {
        Move::from(square.row()) * self.width + Move::from(square.column())
    }

    fn square_of(&self, at: Move) -> Square {
        Square::new((at % self.width) as u8, (at / self.width) as u8)
    }

    fn play(&mut self, at: Move) {
        self.windows.play(at);
        if let Some(learned) = &mut self.learned {
            learned.play(at);
        }
    }

    fn undo(&mut self, at: Move) {
        self.windows.undo(at);
        if let Some(learned) = &mut self.learned {
            learned.undo();
        }
    }

    fn moves_made(&self) -> usize {
        self.windows.moves_made
    }

    fn key(&self) -> u64 {
        self.windows.key
    }

    fn legal_moves(&mut self, moves: &mut Vec<Candidate>) {
        let start = moves.len();
        self.add_empty_squares(0, moves);
        self.rate(&mut moves[start..]);
    }

    fn candidates(&mut self, moves: &mut Vec<Candidate>) {
        let (us, them) = self.sides();
        for side in [us, them] {
            match self.windows.fours(side) {
                Fours::None => {}
                Fours::One(gap) => return moves.push(Candidate { at: gap, promise: 0 }),
                Fours::Many(gaps) => return gaps.into_iter().for_each(|gap| self.add(gap, moves)),
            }
        }
        let start = moves.len();
        if !self.add_answers_to_fork(moves) {
            // A square in no live window is as good as a pass, which is no better than any other
            // move. But where a mark can spoil its owner's line, a pass may be the best there is.
            let is_dead = self.windows.potential(us) + self.windows.potential(them) == 0;
            let may_pass = is_dead || self.overlines == Overlines::WinNothing;
            self.add_empty_squares(if may_pass { 0 } else { 1 }, moves);
        }
        self.rate(&mut moves[start..]);
    }

    fn bounds(&self) -> Bounds {
        let (us, them) = self.sides();
        let made = self.windows.moves_made;
        if self.windows.live(them, 0) > 0 {
            return Bounds::exactly(-win_on(made));
        }
        if self.windows.live(us, 1) > 0 {
            return Bounds::exactly(win_on(made + 1));
        }
        if let Fours::Many(_) = self.windows.fours(them) {
            return Bounds::exactly(-win_on(made + 2));
        }
        // Erdős and Selfridge: a side can be kept from ever winning if, on its turn, its
        // potential is less than half that of a full window. The other side's turn is yet to come.
        let full = 1 << self.windows.k;
        Bounds {
            low: if self.windows.potential(them) < full { 0 } else { -win_on(made + 4) },
            high: if self.windows.potential(us) < full / 2 { 0 } else { win_on(made + 3) },
        }
    }

    fn estimate(&mut self) -> Score {
        self.learned.as_mut().map(Learned::estimate).unwrap_or_else(|| self.balance())
    }

    fn is_threatened(&mut self) -> bool {
        let (_, them) = self.sides();
        self.windows.live(them, 1) > 0 || self.can_fork(them)
    }

    fn forcing_win(&mut self, effort: Effort, meter: &mut Meter) -> Result<Option<Win>, Spent> {
        self.vcf(effort, meter)
    }

    fn size(&self) -> Size {
        match self.windows.crossings().len() - self.windows.moves_made {
            ..=9 => Size::Tiny,
            10..=30 => Size::Small,
            _ => Size::Large,
        }
    }

    fn pruning(&self) -> Pruning {
        if self.learned.is_some() { learned::PRUNING } else { estimate::PRUNING }
    }

    fn inputs(&mut self) -> Option<Inputs> {
        let mut moves = Vec::new();
        self.candidates(&mut moves);
        let has_four = self.windows.live(0, 1) + self.windows.live(1, 1) > 0;
        self.learned.as_mut().filter(|_| !has_four).map(|learned| learned.inputs(&moves))
    }

    fn purpose(&mut self, at: Move) -> Option<Reason> {
        let (us, them) = self.sides();
        if self.windows.is_gap(at, them, 1) {
            return Some(Reason::Blocks);
        }
        let feared_fork = self.can_fork(them);
        self.play(at);
        let fours = self.windows.fours(us);
        let fears_fork = if let Fours::One(reply) = fours {
            // A four only puts a fork off, unless the fork is gone after the forced reply.
            self.play(reply);
            let fears_fork = match self.windows.fours(them) {
                Fours::None => self.can_fork(them),
                Fours::One(_) => false,
                Fours::Many(_) => true,
            };
            self.undo(reply);
            fears_fork
        } else {
            self.can_fork(them)
        };
        self.undo(at);
        match fours {
            Fours::Many(_) => Some(Reason::Forks),
            _ => (feared_fork && !fears_fork).then_some(Reason::StopsFork),
        }
    }

    fn threats(&mut self, at: Move, purpose: Reason) -> Vec<Line> {
        let (us, them) = self.sides();
        let windows = match purpose {
            Reason::Forks => self.windows.with_gap(at, us, 2).collect(),
            Reason::StopsFork => self.forking_threes(them),
            _ => self.windows.with_gap(at, them, 1).collect(),
        };
        let spans = windows::spans(&windows, self.windows.k);
        spans.map(|[from, to]| self.line(from, to)).collect()
    }
}
