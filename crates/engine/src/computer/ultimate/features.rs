//! What Ultimate's network is shown of a position, and of each move.

use super::state::{Deeds, Holdings, State, split};
use crate::Square;
use crate::computer::network::{Inputs, MoveInput};
use crate::computer::nine::{contains, pattern, places};
use crate::computer::position::Move;

const SQUARES: usize = 81;
/// Two for each square come first, then those of the large board.
pub(super) const FIRST_LARGE_FEATURE: usize = 2 * SQUARES;
pub(super) const FEATURES: usize = FIRST_LARGE_FEATURE + 64;

/// How many values [`Holdings::need`] has.
const NEEDS: usize = 4;
/// A move may be quiet, threaten, block, do both, or win its small board.
const EFFECTS: usize = 5 * NEEDS;
const OPEN_DESTINATIONS: usize = (1 + NEEDS).pow(2);
/// Each move is of three kinds: by its square, its effect there, and where it sends the reply.
pub(super) const KINDS_OF_MOVE: usize = SQUARES + EFFECTS + OPEN_DESTINATIONS + 2;

/// The number and the side of a bit from [`State::small_features`].
pub(super) fn small_feature(board: usize, bit: usize) -> (usize, usize) {
    (bit / 16 % 2 * SQUARES + board * 9 + bit % 16, bit / 32)
}

impl State {
    /// For each side, in 16 bits each: its marks on an open board, and the places that would win it.
    #[inline(always)]
    pub fn small_features(&self, board: usize) -> u64 {
        let of = |side: &Holdings| {
            let captures = side.completions(board) & self.empty(board);
            u64::from(side.marks[board]) | u64::from(captures) << 16
        };
        let [first, second] = &self.holdings;
        if contains(self.open, board) { of(first) | of(second) << 32 } else { 0 }
    }

    /// Seven sets of small boards, and whether this side has a free choice of them.
    #[inline(always)]
    pub fn large_features(&self, side: usize) -> u64 {
        let Holdings { won, ripe, hopeless, .. } = self.holdings[side];
        let allowed = if side == self.mover() { self.allowed } else { 0 };
        let is_free = allowed & allowed.wrapping_sub(1) != 0;
        let decisive = pattern(won).completions & self.open;
        let required = if is_free { 0 } else { allowed };
        let sets = [won, hopeless, ripe, decisive, decisive & ripe, allowed & ripe, required];
        sets.iter().rev().fold(u64::from(is_free), |bits, &set| bits << 9 | u64::from(set))
    }

    #[inline(always)]
    pub fn kinds(&self, at: Move) -> [usize; 3] {
        let ((board, place), [us, them]) = (split(at), self.sides());
        let Deeds { captures, threatens, blocks, closes } = self.deeds(at);
        let blocks = blocks && !captures;
        let deed = 4 * usize::from(captures) + 2 * usize::from(blocks) + usize::from(threatens);
        let effect = deed * NEEDS + if blocks { them } else { us }.need(board);

        let stake =
            |side: &Holdings| usize::from(contains(side.ripe, place)) * (1 + side.need(place));
        let destination = if contains(self.open, place) && !(place == board && closes) {
            stake(us) * (1 + NEEDS) + stake(them)
        } else {
            OPEN_DESTINATIONS + usize::from(them.ripe != 0)
        };
        [board * 9 + place, SQUARES + effect, SQUARES + EFFECTS + destination]
    }

    pub fn inputs(&self, moves: impl ExactSizeIterator<Item = (Move, Square)>) -> Inputs {
        let mut inputs = Inputs::with_room(SQUARES, 1, moves.len());
        for board in 0..9 {
            for bit in places(self.small_features(board)) {
                let (feature, side) = small_feature(board, bit);
                inputs.add_feature(feature, side == self.mover());
            }
        }
        for side in 0..2 {
            for bit in places(self.large_features(side)) {
                inputs.add_feature(FIRST_LARGE_FEATURE + bit, side == self.mover());
            }
        }
        let site = inputs.end_site();
        for (at, square) in moves {
            let kinds = self.kinds(at).map(|kind| Some(kind as u8));
            inputs.moves.push(MoveInput { square, site, kinds });
        }
        inputs
    }
}

impl Holdings {
    /// Counts which of these it has through a small board: a line that it could still win, such a
    /// line that it has begun, and one that lacks only this board.
    #[inline(always)]
    fn need(&self, board: usize) -> usize {
        let (live, won) = (self.live_lines() & pattern(1 << board).lines, pattern(self.won));
        usize::from(live != 0)
            + usize::from(live & won.lines != 0)
            + usize::from(contains(won.completions & !self.hopeless, board))
    }
}
