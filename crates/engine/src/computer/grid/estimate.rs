//! Rules of thumb for who is ahead on any grid, and for which moves are good.

use super::Grid;
use super::windows::{STATES, is_absent};
use crate::Board;
use crate::computer::position::{Candidate, Move};
use crate::computer::pruning::Pruning;
use crate::computer::score::{MAX_ESTIMATE, Score};

pub(super) const PRUNING: Pruning = Pruning::by_rank(2, 30);

/// What a live window with 1, 2, 3, 4 or more gaps is worth: to the side to move, and the other.
const WORTH: [[Score; 5]; 2] = [[0, 83, 42, 6, 1], [41, 60, 19, 5, 1]];
/// Likewise, how much it draws a move to its gaps: to build on it, and to block it.
const PULL: [[i32; 4]; 2] = [[60_000, 540, 321, 65], [20_000, 729, 131, 25]];
/// The pull of a window with more gaps than that, for each mark and once more.
const FAINT_PULL: i32 = 2;

/// How much a live window draws a move, by its marks: the mover's window, and the other's.
pub(super) struct Pulls([[i32; STATES]; 2]);

impl Pulls {
    pub fn new(board: Board) -> Pulls {
        let k = usize::from(board.line_length());
        // Small boards and long lines are drawn, and Erdős and Selfridge's rule proves it soonest.
        let is_drawish = board.area() <= 36 || k > 6;
        let mut pulls = [[0; STATES]; 2];
        for (pulls, weights) in pulls.iter_mut().zip(PULL) {
            for (marks, pull) in pulls[..k].iter_mut().enumerate() {
                let weight = weights.get(k - marks - 1).filter(|_| marks > 0).unwrap_or(&0);
                *pull =
                    if is_drawish { 8 << marks } else { weight + FAINT_PULL * (marks as i32 + 1) };
            }
        }
        Pulls(pulls)
    }

    fn of(&self, marks: [u8; 2], us: usize) -> i32 {
        let (ours, theirs) = (marks[us], marks[1 - us]);
        self.0[0][usize::from(ours) % STATES] * i32::from(is_absent(theirs))
            + self.0[1][usize::from(theirs) % STATES] * i32::from(is_absent(ours))
    }
}

impl Grid {
    /// How far the side to move is ahead.
    pub(super) fn balance(&self) -> Score {
        let (us, them) = self.sides();
        let mut score = 0;
        for gaps in 1..usize::from(self.windows.k) {
            score += self.windows.live(us, gaps) * WORTH[0][gaps.min(5) - 1];
            score -= self.windows.live(them, gaps) * WORTH[1][gaps.min(5) - 1];
        }
        score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Adds one move. Its promise is the pull of the windows through it.
    pub(super) fn add(&self, at: Move, moves: &mut Vec<Candidate>) {
        let (us, _) = self.sides();
        let pulls = self.windows.through(at).map(|window| self.pulls.of(window.marks, us));
        moves.push(Candidate { at, promise: pulls.sum() });
    }

    /// Adds the empty squares whose promise is at least `least`.
    pub(super) fn add_promising_squares(&mut self, least: i32, moves: &mut Vec<Candidate>) {
        // Most windows are empty, so it is quickest to start as if all were.
        let (us, _) = self.sides();
        let blank = self.pulls.of([0, 0], us);
        self.promise.clear();
        self.promise.extend(self.windows.crossings().map(|windows| windows as i32 * blank));
        for window in self.windows.all.iter().filter(|window| window.marks != [0, 0]) {
            let extra = self.pulls.of(window.marks, us) - blank;
            for at in window.squares(self.windows.k) {
                self.promise[usize::from(at)] += extra;
            }
        }
        for (at, &promise) in (0..).zip(&self.promise) {
            if promise >= least && self.windows.is_empty(at) {
                moves.push(Candidate { at, promise });
            }
        }
    }
}
