//! The [network](crate::computer::network) for five in a row.
//!
//! A site is an empty square with a mark in line with it, up to four squares away. It has eight
//! features: for each side, the pattern of its marks along each of the four lines.

use std::sync::LazyLock;

use crate::computer::network::{self, HIDDEN, Inputs, Layout, MoveInput, Network};
use crate::computer::position::{Candidate, Move};
use crate::computer::pruning::Pruning;
use crate::computer::score::Score;
use crate::{Board, Square};

const WIDTH: usize = 4;
pub const LAYOUT: Layout =
    Layout { width: WIDTH, features: ARMS * (ARMS + 1) / 2, kinds_of_move: 1, pooling: 8 };
static NETWORK: LazyLock<Network<WIDTH>> =
    LazyLock::new(|| Network::read(LAYOUT, include_bytes!("gomoku.weights")));

pub(super) const PRUNING: Pruning = Pruning {
    step: 40,
    unsureness: 12,
    doubt: 24,
    lateness: 8,
    slack: 48,
    breadth: 4,
    margin: 200,
    despair: 500,
    history: 100,
    overtime: 128,
};

type Vector = network::Vector<WIDTH>;

/// What a side has in one direction from a square, up to the edge, the other side's first mark or
/// the end of its reach. It is a bit for each of those squares, nearest first and set for a mark,
/// and then one more set bit.
type Arm = u8;
const REACH: usize = 4;
const ARMS: usize = (2 << REACH) - 1;
/// Each is followed by its opposite.
const DIRECTIONS: [(i8, i8); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];

/// The number of the pattern that two opposite arms make, whichever way round they are.
fn pattern(one: Arm, other: Arm) -> usize {
    let (less, more) = (usize::from(one.min(other)), usize::from(one.max(other)));
    more * (more - 1) / 2 + less - 1
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Empty, and out of every mark's reach.
    Remote,
    Site,
    Taken,
}

#[derive(Clone, Copy)]
struct Cell {
    sum: Vector,
    /// For each side, in each direction.
    arms: [[Arm; 8]; 2],
    state: State,
}

impl Cell {
    /// Each of its features, with the side that it belongs to.
    fn features(&self) -> impl Iterator<Item = (usize, usize)> {
        let lines = self.arms.as_flattened().as_chunks().0.iter().enumerate();
        lines.map(|(line, &[one, other])| (pattern(one, other), line / 4))
    }
}

/// A move that the cells show, and how to take it back.
struct Shown {
    at: Move,
    changes_before: usize,
    pooled_before: Vector,
}

/// Follows a game lazily: the search for wins by fours plays many moves that need no estimate.
pub(super) struct Learned {
    network: &'static Network<WIDTH>,
    board: Board,
    cells: Vec<Cell>,
    /// For each square, how many lie within its reach in each direction.
    room: Vec<[u8; 8]>,
    pooled: Vector,
    /// The moves of the game, and those that the cells show. The first `agreed` are the same.
    played: Vec<Move>,
    shown: Vec<Shown>,
    agreed: usize,
    /// The cells that those moves changed, as they were.
    changes: Vec<(usize, Cell)>,
    /// The hidden layer for the game as it stands, once it has been needed.
    hidden: Option<[i32; HIDDEN]>,
}

impl Learned {
    /// The network learnt on large boards, and small ones are better served by proofs.
    pub fn suits(board: Board) -> bool {
        usize::from(board.line_length()) == REACH + 1 && board.width().min(board.height()) >= 10
    }

    pub fn new(board: Board) -> Learned {
        let network = &*NETWORK;
        let room_from = |square: Square, (right, down): (i8, i8)| {
            let reached = (1..=REACH as i8).map(|far| square.offset(right * far, down * far));
            reached.filter_map(|square| board.index_of(square?)).count() as u8
        };
        let room: Vec<_> =
            board.squares().map(|square| DIRECTIONS.map(|way| room_from(square, way))).collect();
        let blank = |room: &[u8; 8]| {
            let arms = [room.map(|length| 1 << length); 2];
            let (mut sum, state) = (Vector::ZERO, State::Remote);
            for (feature, side) in (Cell { sum, arms, state }).features() {
                sum += &network.features[feature][side];
            }
            Cell { sum, arms, state }
        };
        Learned {
            network,
            board,
            cells: room.iter().map(blank).collect(),
            room,
            pooled: Vector::ZERO,
            played: Vec::new(),
            shown: Vec::new(),
            agreed: 0,
            changes: Vec::new(),
            hidden: None,
        }
    }

    pub fn play(&mut self, at: Move) {
        let is_shown = self.agreed == self.played.len()
            && self.shown.get(self.agreed).is_some_and(|shown| shown.at == at);
        self.agreed += usize::from(is_shown);
        self.played.push(at);
        self.hidden = None;
    }

    pub fn undo(&mut self) {
        self.played.pop();
        self.agreed = self.agreed.min(self.played.len());
        self.hidden = None;
    }

    pub fn estimate(&mut self) -> Score {
        self.network.estimate(&self.hidden())
    }

    /// Gives each move at a site its promise. A remote move keeps the little that it has.
    pub fn rate(&mut self, moves: &mut [Candidate]) {
        let weights = self.network.steered(0, &self.hidden(), self.played.len() % 2);
        for Candidate { at, promise } in moves {
            let cell = &self.cells[usize::from(*at)];
            if cell.state == State::Site {
                *promise = cell.sum.clipped().promise(&weights);
            }
        }
    }

    pub fn inputs(&mut self, moves: &[Candidate]) -> Inputs {
        self.catch_up();
        let sites = self.cells.iter().filter(|cell| cell.state == State::Site).count();
        let mut inputs = Inputs::with_room(sites * 8, sites, sites.min(moves.len()));
        let mut is_move = vec![false; self.cells.len()];
        moves.iter().for_each(|candidate| is_move[usize::from(candidate.at)] = true);
        for ((cell, square), is_move) in self.cells.iter().zip(self.board.squares()).zip(is_move) {
            if cell.state == State::Site {
                for (feature, side) in cell.features() {
                    inputs.add_feature(feature, side == self.played.len() % 2);
                }
                let site = inputs.end_site();
                inputs.moves.extend(is_move.then_some(MoveInput { square, site, kind: 0 }));
            }
        }
        inputs
    }

    fn hidden(&mut self) -> [i32; HIDDEN] {
        if let Some(hidden) = self.hidden {
            return hidden;
        }
        self.catch_up();
        *self.hidden.insert(self.network.hidden(&self.pooled, self.played.len() % 2))
    }

    fn catch_up(&mut self) {
        if let Some(first_stale) = self.shown.get(self.agreed) {
            self.pooled = first_stale.pooled_before;
            for (at, cell) in self.changes[first_stale.changes_before..].iter().rev() {
                self.cells[*at] = *cell;
            }
            self.changes.truncate(first_stale.changes_before);
            self.shown.truncate(self.agreed);
        }
        while let Some(&at) = self.played.get(self.shown.len()) {
            self.show(at);
        }
        self.agreed = self.played.len();
    }

    fn show(&mut self, at: Move) {
        let (mover, weights) = (self.shown.len() % 2, &self.network.features);
        let mut pooled = self.pooled;
        self.shown.push(Shown { at, changes_before: self.changes.len(), pooled_before: pooled });

        let at = usize::from(at);
        let cell = &mut self.cells[at];
        self.changes.push((at, *cell));
        if std::mem::replace(&mut cell.state, State::Taken) == State::Site {
            pooled -= &cell.sum.clipped();
        }
        for (way, (right, down)) in DIRECTIONS.into_iter().enumerate() {
            let step = isize::from(down) * isize::from(self.board.width()) + isize::from(right);
            let back = way ^ 1;
            for gap in 0..self.room[at][way] {
                let near = at.wrapping_add_signed(step * isize::from(gap + 1));
                let cell = &mut self.cells[near];
                if cell.state == State::Taken {
                    continue;
                }
                self.changes.push((near, *cell));
                let mut sum = cell.sum;
                if std::mem::replace(&mut cell.state, State::Site) == State::Site {
                    pooled -= &sum.clipped();
                }
                let bit = 1 << gap;
                for (side, arms) in cell.arms.iter_mut().enumerate() {
                    let arm = arms[back];
                    if arm >= 2 * bit {
                        arms[back] = bit | if side == mover { arm } else { arm % bit };
                        sum -= &weights[pattern(arm, arms[way])][side];
                        sum += &weights[pattern(arms[back], arms[way])][side];
                    }
                }
                cell.sum = sum;
                pooled += &sum.clipped();
            }
        }
        self.pooled = pooled;
    }
}
