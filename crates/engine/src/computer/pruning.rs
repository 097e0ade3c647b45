//! How the search shares its depth among moves, and where it cuts corners.

use super::network::PROMISE_PER_BIT;
use super::position::Candidate;
use super::score::Score;

/// Depth is counted in parts of a move, so that a likely move can cost less than an unlikely one.
pub(super) const PLY: i32 = 64;

const MIDDLE_MOVE: i32 = 30;

/// How boldly the search cuts corners on one kind of board. Depths are in 64ths of a move.
#[derive(Clone, Copy, Debug)]
pub struct Pruning {
    /// The depth that a move costs, unless it is forced.
    pub step: i32,
    /// How much shallower a later move is searched at first, for each halving of its chance of
    /// being the best.
    pub doubt: i32,
    /// Likewise, for each doubling of its rank and of the depth.
    pub lateness: i32,
    /// A move that this would take further past the horizon is not tried at all.
    pub slack: i32,
    /// How many moves to try next to the horizon, at most. Deeper nodes try more.
    pub breadth: i32,
    /// How far an estimate is expected to fall, at most, for each move searched.
    pub margin: Score,
    /// Likewise, how far it is expected to rise.
    pub despair: Score,
    /// How much both of those grow with every ten moves of the game, in percent of what they are
    /// at move [`MIDDLE_MOVE`].
    pub unrest: i32,
    /// The greatest depth at which they are relied on to end a search.
    pub trust: i32,
    /// A search no deeper than this is quicker to repeat than to look up in the transposition table.
    /// It is less than a move, so that every move at the root is checked for a stored proof.
    pub trifle: i32,
    /// How much shallower to search a position that is not in the transposition table.
    pub novelty: i32,
    /// How much a move's record elsewhere adds to its promise, in percent.
    pub history: i32,
    /// How quickly estimates are corrected by what searches find.
    pub correction: i32,
    /// How far past the horizon threats are still answered.
    pub overtime: i32,
}

impl Pruning {
    /// For a rule of thumb, whose promises put moves in order but say nothing of their chances.
    pub(super) const fn by_rank(breadth: i32, margin: Score) -> Pruning {
        Pruning {
            step: PLY,
            doubt: 0,
            lateness: PLY / 3,
            slack: 64 * PLY,
            breadth,
            margin,
            despair: super::score::INFINITE,
            unrest: 0,
            trust: 3 * PLY,
            trifle: 0,
            novelty: 0,
            history: 100,
            correction: 0,
            overtime: 4 * PLY,
        }
    }

    /// How far an estimate may fall and rise, in a search this deep after so many moves.
    pub(super) fn swings(self, depth: i32, moves_made: usize) -> [Score; 2] {
        let percent = (100 + self.unrest * (moves_made as i32 - MIDDLE_MOVE) / 10).max(40);
        [self.margin, self.despair].map(|swing| swing * percent / 100 * depth.max(0) / PLY)
    }

    /// How deep to search the moves of a node of this depth.
    pub(super) fn depths(self, depth: i32, moves: &[Candidate]) -> Depths {
        let top = moves.iter().map(|candidate| candidate.promise).max().unwrap_or(0);
        let cost = if moves.len() == 1 { 0 } else { self.step };
        let doublings = (depth / PLY).max(1).ilog2() as i32;
        Depths {
            full: depth - cost,
            top,
            doubt: self.doubt,
            lateness: self.lateness * doublings,
            floor: 0,
            least: -self.slack,
            breadth: (self.breadth + 2 * depth.max(0) / PLY) as usize,
        }
    }
}

/// How deep to search each move of one node.
#[derive(Clone, Copy)]
pub(super) struct Depths {
    /// For the first move, and for any other that looks better than it.
    pub full: i32,
    top: i32,
    doubt: i32,
    lateness: i32,
    floor: i32,
    least: i32,
    breadth: usize,
}

impl Depths {
    /// The same depth for every move.
    pub fn even(depth: i32) -> Depths {
        Depths {
            full: depth,
            top: 0,
            doubt: 0,
            lateness: 0,
            floor: 0,
            least: depth,
            breadth: usize::MAX,
        }
    }

    /// More generous: a move that is missed at the root is never played.
    pub fn broadened(self) -> Depths {
        Depths {
            doubt: self.doubt / 2,
            floor: PLY,
            breadth: self.breadth.saturating_mul(2),
            ..self
        }
    }

    /// For a first look at a later move.
    pub fn first_look(self, rank: usize, promise: i32) -> i32 {
        self.reduced(rank, promise).max(self.full.min(self.floor))
    }

    fn reduced(self, rank: usize, promise: i32) -> i32 {
        let doubt = self.doubt * (self.top - promise) / PROMISE_PER_BIT;
        self.full - doubt - self.lateness * (2 + rank.max(1).ilog2() as i32)
    }

    /// Whether this move, and so every later one, is too unlikely to try.
    pub fn rules_out(self, rank: usize, promise: i32) -> bool {
        rank >= self.breadth || (rank > 0 && self.reduced(rank, promise) < self.least)
    }
}
