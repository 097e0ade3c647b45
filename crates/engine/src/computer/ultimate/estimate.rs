//! Guesses at who is ahead in Ultimate, and at which moves are good.

use super::Ultimate;
use super::nine::{LINES, Nine, Pattern, contains, places};
use crate::computer::score::Score;

/// The prospects on a small board that is already won.
pub(super) const WON: u8 = 128;

/// A side's prospects on a small board: roughly its chance of winning there, out of [`WON`].
pub(super) fn prospects(own: Pattern, other: Pattern, empty: Nine) -> u8 {
    if own.has_line {
        return WON;
    }
    if other.has_line || other.lines == u8::MAX {
        return 0;
    }
    let live = (!other.lines).count_ones() as i32;
    let begun = (own.lines & !other.lines).count_ones() as i32;
    let threats = own.completions & empty;
    let mut prospects = 26 + live * 2 + begun * 3;
    prospects += if threats != 0 { 22 } else { 0 };
    prospects += if threats & threats.wrapping_sub(1) != 0 { 6 } else { 0 };
    prospects -= if other.completions & empty != 0 { 8 } else { 0 };
    prospects.clamp(1, i32::from(WON) - 1) as u8
}

impl Ultimate {
    /// How far the side to move is ahead.
    pub(super) fn balance(&self) -> Score {
        let [us, them] = &self.now.sides;
        let mut score = 30 + strength(&us.prospects) - strength(&them.prospects);
        score += if self.now.allowed.is_power_of_two() { 0 } else { 120 };
        score += if self.now.allowed & us.ripe != 0 { 100 } else { 0 };
        score
    }

    /// How good a move looks: for what it does on its small board, and where it sends the reply.
    pub(super) fn promise(&self, board: usize, place: usize) -> i32 {
        let [us, them] = &self.now.sides;
        let grown = self.patterns.of(us.marks[board] | 1 << place);
        let makes_threat = grown.completions & self.empty(board) & !(1 << place) != 0;
        let mut promise = 400;
        promise += if grown.has_line { 400 } else { 0 };
        promise += if makes_threat && !contains(us.ripe, board) { 120 } else { 0 };
        promise += if contains(self.completions(them, board), place) { 100 } else { 0 };
        promise -= if contains(self.now.open, place) { 0 } else { 300 };
        promise -= if contains(them.ripe, place) { 250 } else { 0 };
        promise
    }
}

/// Roughly the number of lines of small boards that a side can expect, and some credit for each.
fn strength(prospects: &[u8; 9]) -> Score {
    let on = |board: usize| Score::from(prospects[board]);
    let lines: Score = LINES.iter().map(|&[a, b, c]| on(a) * on(b) * on(c)).sum();
    let boards: Score = places(0o777).map(on).sum();
    lines / 2048 + boards
}
