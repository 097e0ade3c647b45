//! The [network](crate::computer::network) for five in a row.
//!
//! A site is an empty square with a mark in line with it, up to four squares away. It has eight
//! features: for each side, the pattern of its marks along each of the four lines.

use std::sync::LazyLock;

use fearless_simd::{Simd, dispatch};

use crate::computer::network::{HIDDEN, Inputs, Layout, MoveInput, Network};
use crate::computer::position::{Candidate, Move};
use crate::computer::pruning::Pruning;
use crate::computer::score::Score;
use crate::computer::vector;
use crate::{Board, Square};

const WIDTH: usize = 64;
pub const LAYOUT: Layout = Layout {
    width: WIDTH,
    features: ARMS * (ARMS + 1) / 2,
    kinds_of_move: 1,
    steering: HIDDEN,
    pooling: 8,
};
static NETWORK: LazyLock<Network<WIDTH>> =
    LazyLock::new(|| Network::read(LAYOUT, include_bytes!("gomoku.weights")));

pub(super) const PRUNING: Pruning = Pruning {
    step: 46,
    doubt: 32,
    lateness: 17,
    slack: 32,
    breadth: 2,
    margin: 90,
    despair: 200,
    unrest: 0,
    trust: 180,
    trifle: 0,
    novelty: 45,
    history: 150,
    correction: 0,
    overtime: 110,
};

type Vector = vector::Vector<WIDTH>;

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

/// One square as it has stood since some move.
#[derive(Clone, Copy)]
struct Cell {
    /// For each side, in each direction.
    arms: [[Arm; 8]; 2],
    state: State,
    at: Move,
    /// The square's version before that move.
    earlier: u16,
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
    versions_before: usize,
    pooled_before: Vector,
}

/// Follows a game lazily: the search for wins by fours plays many moves that need no estimate.
pub(super) struct Learned {
    network: &'static Network<WIDTH>,
    board: Board,
    /// Every version of every square, oldest first, and the sum of each one's features. A move
    /// adds versions and changes none, so taking it back costs next to nothing.
    cells: Vec<Cell>,
    sums: Vec<Vector>,
    /// Each square's present version.
    latest: Vec<u16>,
    /// For each square, how many lie within its reach in each direction.
    room: Vec<[u8; 8]>,
    pooled: Vector,
    /// The moves of the game, and those that the cells show. The first `agreed` are the same.
    played: Vec<Move>,
    shown: Vec<Shown>,
    agreed: usize,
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
        let blank = |(at, room): (Move, &[u8; 8])| Cell {
            arms: [room.map(|length| 1 << length); 2],
            state: State::Remote,
            at,
            earlier: at,
        };
        let cells: Vec<_> = (0..).zip(&room).map(blank).collect();
        let sum = |cell: &Cell| {
            let mut sum = Vector::ZERO;
            dispatch!(network.processor, simd => for (feature, side) in cell.features() {
                sum.add(simd, &network.features[feature][side], 1);
            });
            sum
        };
        Learned {
            network,
            board,
            sums: cells.iter().map(sum).collect(),
            latest: cells.iter().map(|cell| cell.at).collect(),
            cells,
            room,
            pooled: Vector::ZERO,
            played: Vec::new(),
            shown: Vec::new(),
            agreed: 0,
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
        let hidden = self.hidden();
        dispatch!(self.network.processor, simd => {
            let weights = self.network.steered(simd, &hidden, self.played.len() % 2);
            for Candidate { at, promise } in moves {
                let version = usize::from(self.latest[usize::from(*at)]);
                if self.cells[version].state == State::Site {
                    *promise = self.sums[version].signals(simd).promise(simd, &weights);
                }
            }
        });
    }

    pub fn inputs(&mut self, moves: &[Candidate]) -> Inputs {
        self.catch_up();
        let cells = self.latest.iter().map(|&version| self.cells[usize::from(version)]);
        let sites = cells.clone().filter(|cell| cell.state == State::Site).count();
        let mut inputs = Inputs::with_room(sites * 8, sites, sites.min(moves.len()));
        let kinds = [Some(0), None, None];
        let mut is_move = vec![false; self.board.area()];
        moves.iter().for_each(|candidate| is_move[usize::from(candidate.at)] = true);
        for ((cell, square), is_move) in cells.zip(self.board.squares()).zip(is_move) {
            if cell.state == State::Site {
                for (feature, side) in cell.features() {
                    inputs.add_feature(feature, side == self.played.len() % 2);
                }
                let site = inputs.end_site();
                inputs.moves.extend(is_move.then_some(MoveInput { square, site, kinds }));
            }
        }
        inputs
    }

    fn hidden(&mut self) -> [i32; HIDDEN] {
        if let Some(hidden) = self.hidden {
            return hidden;
        }
        self.catch_up();
        let (network, mover) = (self.network, self.played.len() % 2);
        let hidden =
            dispatch!(network.processor, simd => network.hidden(simd, &self.pooled, mover));
        *self.hidden.insert(hidden)
    }

    fn catch_up(&mut self) {
        if let Some(first_stale) = self.shown.get(self.agreed) {
            self.pooled = first_stale.pooled_before;
            for cell in self.cells.drain(first_stale.versions_before..).rev() {
                self.latest[usize::from(cell.at)] = cell.earlier;
            }
            self.sums.truncate(first_stale.versions_before);
            self.shown.truncate(self.agreed);
        }
        while let Some(&at) = self.played.get(self.shown.len()) {
            dispatch!(self.network.processor, simd => self.show(simd, at));
        }
        self.agreed = self.played.len();
    }

    #[inline(always)]
    fn show<S: Simd>(&mut self, simd: S, at: Move) {
        let (mover, weights) = (self.shown.len() % 2, &self.network.features);
        let mut pooled = self.pooled;
        self.shown.push(Shown { at, versions_before: self.cells.len(), pooled_before: pooled });

        let at = usize::from(at);
        let version = usize::from(self.latest[at]);
        if self.cells[version].state == State::Site {
            pooled.add(simd, &self.sums[version].signals(simd), -1);
        }
        self.revise(Cell { state: State::Taken, ..self.cells[version] }, Vector::ZERO);

        for (way, (right, down)) in DIRECTIONS.into_iter().enumerate() {
            let step = isize::from(down) * isize::from(self.board.width()) + isize::from(right);
            let back = way ^ 1;
            for gap in 0..self.room[at][way] {
                let version =
                    usize::from(self.latest[at.wrapping_add_signed(step * isize::from(gap + 1))]);
                let (mut cell, bit) = (self.cells[version], 1 << gap);
                if cell.state == State::Taken {
                    continue;
                }
                let mut sum = self.sums[version];
                if cell.state == State::Site {
                    pooled.add(simd, &sum.signals(simd), -1);
                }
                for (side, arms) in cell.arms.iter_mut().enumerate() {
                    let arm = arms[back];
                    if arm >= 2 * bit {
                        arms[back] = bit | if side == mover { arm } else { arm & (bit - 1) };
                        sum.add(simd, &weights[pattern(arm, arms[way])][side], -1);
                        sum.add(simd, &weights[pattern(arms[back], arms[way])][side], 1);
                    }
                }
                pooled.add(simd, &sum.signals(simd), 1);
                self.revise(Cell { state: State::Site, ..cell }, sum);
            }
        }
        self.pooled = pooled;
    }

    #[inline(always)]
    fn revise(&mut self, cell: Cell, sum: Vector) {
        let latest = &mut self.latest[usize::from(cell.at)];
        let earlier = std::mem::replace(latest, self.cells.len() as u16);
        self.cells.push(Cell { earlier, ..cell });
        self.sums.push(sum);
    }
}
