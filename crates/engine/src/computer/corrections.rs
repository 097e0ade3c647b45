//! Correction history: a search notes how far its estimates were off, and adjusts later ones of
//! positions with the same [outline](super::position::Position::outline).

use super::pruning::PLY;
use super::score::Score;

const SLOTS: usize = 1024;
/// Corrections are kept in these parts of a point, so that small errors add up.
const PARTS: i32 = 16;
/// A larger error comes from a tactic, which says little about other positions.
const MOST_ERROR: Score = 100;
const MOST_CORRECTION: Score = 500;
/// A search counts for more as it deepens, up to this.
const MOST_DEPTH: i32 = 8 * PLY;
/// Each lesson wipes out one such part of the earlier ones.
const FADING: i32 = 64;

pub(super) struct Corrections([i16; SLOTS]);

impl Corrections {
    pub fn new() -> Corrections {
        Corrections([0; SLOTS])
    }

    pub fn of(&self, outline: u64) -> Score {
        Score::from(self.0[outline as usize % SLOTS]) / PARTS
    }

    /// `rate` is how much of the error to take on for each move of depth, in 256ths.
    pub fn learn(&mut self, outline: u64, error: Score, depth: i32, rate: i32) {
        let slot = &mut self.0[outline as usize % SLOTS];
        let (old, error) = (i32::from(*slot), error.clamp(-MOST_ERROR, MOST_ERROR));
        let lesson = error * PARTS * (depth + PLY).min(MOST_DEPTH) * rate / (PLY * 256);
        let most = MOST_CORRECTION * PARTS;
        *slot = (old + lesson - old / FADING).clamp(-most, most) as i16;
    }
}
