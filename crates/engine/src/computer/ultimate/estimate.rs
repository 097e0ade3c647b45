//! Rules of thumb for who is ahead in Ultimate, and for which moves are good.

use std::array::from_fn;

use super::state::{Deeds, Holdings, State, split};
use crate::computer::nine::{contains, pattern};
use crate::computer::position::Move;
use crate::computer::pruning::Pruning;
use crate::computer::score::Score;

pub(super) const PRUNING: Pruning = Pruning::by_rank(3, 112);

/// The prospects on a small board that is already won.
const WON: u8 = 128;

// Prospects on an open board, in quarters: for any chance at all, for each line that is still
// possible, for each of those that is begun, for a threat, and for a second threat.
const IN_PLAY: i32 = 10;
const LIVE_LINE: i32 = 8;
const BEGUN_LINE: i32 = 24;
const THREAT: i32 = 92;
const SECOND_THREAT: i32 = 23;
const UNDER_THREAT: i32 = 16;

// The score for holding a whole line of small boards, each pair in a live line, and each board.
const LINE: Score = 2100;
const PAIR: Score = 144;
const CORNER_BOARD: Score = 54;
const EDGE_BOARD: Score = 23;
const CENTRE_BOARD: Score = 80;

// The score for being the one to move, for a choice of boards, and for being able to win one.
const TO_MOVE: Score = 69;
const FREE_CHOICE: Score = 171;
const CAN_CAPTURE: Score = 108;

// A move's promise.
const CAPTURES: i32 = 518;
const THREATENS: i32 = 189;
const BLOCKS: i32 = 119;
const DENIES_CHOICE: i32 = 360;
const DENIES_CAPTURE: i32 = 30;

/// A side's prospects on a small board: roughly its chance of winning there, out of [`WON`].
fn prospects(side: &Holdings, rival: &Holdings, board: usize) -> u8 {
    if contains(side.won, board) {
        return WON;
    }
    if contains(side.hopeless, board) {
        return 0;
    }
    let (own, other) = (pattern(side.marks[board]), pattern(rival.marks[board]));
    let threats = own.completions & !rival.marks[board];
    let quarters = IN_PLAY
        + LIVE_LINE * (!other.lines).count_ones() as i32
        + BEGUN_LINE * (own.lines & !other.lines).count_ones() as i32
        + when(threats != 0, THREAT)
        + when(threats & threats.wrapping_sub(1) != 0, SECOND_THREAT)
        - when(contains(rival.ripe, board), UNDER_THREAT);
    (quarters / 4).clamp(1, i32::from(WON) - 1) as u8
}

impl State {
    /// How far the side to move is ahead.
    pub(super) fn balance(&self) -> Score {
        let [us, them] = self.sides();
        strength(us, them) - strength(them, us)
            + TO_MOVE
            + when(!self.allowed.is_power_of_two(), FREE_CHOICE)
            + when(self.allowed & us.ripe != 0, CAN_CAPTURE)
    }

    /// How good a move looks: for what it does on its small board, and where it sends the reply.
    pub(super) fn promise(&self, at: Move) -> i32 {
        let ((_, place), [_, them]) = (split(at), self.sides());
        let Deeds { captures, threatens, blocks, .. } = self.deeds(at);
        when(captures, CAPTURES)
            + when(threatens, THREATENS)
            + when(blocks, BLOCKS)
            + when(contains(self.open, place), DENIES_CHOICE)
            + when(!contains(them.ripe, place), DENIES_CAPTURE)
    }
}

/// What a side can expect to hold, if the small boards go their own ways.
fn strength(side: &Holdings, rival: &Holdings) -> Score {
    let prospects: [u8; 9] = from_fn(|board| prospects(side, rival, board));
    // Spelt out, because a loop over the lines is much slower in WebAssembly.
    let on = |board: usize| Score::from(prospects[board]);
    let (mut lines, mut pairs) = (0, 0);
    let mut add_line = |a: Score, b: Score, c: Score| {
        lines += a * b * c;
        pairs += when(a * b * c > 0, a * b + (a + b) * c);
    };
    add_line(on(0), on(1), on(2));
    add_line(on(3), on(4), on(5));
    add_line(on(6), on(7), on(8));
    add_line(on(0), on(3), on(6));
    add_line(on(1), on(4), on(7));
    add_line(on(2), on(5), on(8));
    add_line(on(0), on(4), on(8));
    add_line(on(2), on(4), on(6));
    let boards = CORNER_BOARD * (on(0) + on(2) + on(6) + on(8))
        + EDGE_BOARD * (on(1) + on(3) + on(5) + on(7))
        + CENTRE_BOARD * on(4);
    let won = Score::from(WON);
    ((lines / won * LINE + pairs * PAIR) / won + boards) / won
}

fn when(condition: bool, weight: i32) -> i32 {
    i32::from(condition) * weight
}
