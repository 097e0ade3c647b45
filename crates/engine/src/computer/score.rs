//! What a position is worth, always to the side to move.

use std::ops::Neg;

use serde::{Deserialize, Serialize};

/// The result with best play, for the side to move. A better result is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    Loss,
    Draw,
    Win,
}

/// The same result as the other side sees it.
impl Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        match self {
            Value::Loss => Value::Win,
            Value::Draw => Value::Draw,
            Value::Win => Value::Loss,
        }
    }
}

/// An estimate up to [`MAX_ESTIMATE`] either way. Beyond that, a proved win or loss.
pub(super) type Score = i32;

/// A lead of so much multiplies the odds of winning by e.
pub(super) const SCORE_PER_LOGIT: Score = 400;
pub(super) const MAX_ESTIMATE: Score = 20_000;
pub(super) const INFINITE: Score = 30_000;

/// A win on this move of the game. Sooner is better, and counting from the start of the game
/// gives a position one score, however the search came to it.
pub(super) fn win_on(move_number: usize) -> Score {
    INFINITE - move_number as Score
}

/// The move on which a proved win or loss comes at the latest.
pub(super) fn winning_move_number(score: Score) -> Option<usize> {
    is_win(score.abs()).then(|| (INFINITE - score.abs()) as usize)
}

pub(super) fn is_win(score: Score) -> bool {
    score > MAX_ESTIMATE
}

pub(super) fn is_loss(score: Score) -> bool {
    is_win(-score)
}

/// A score of zero may be only an estimate, so it proves no draw.
pub(super) fn win_or_loss(score: Score) -> Option<Value> {
    is_win(score.abs()).then_some(if score > 0 { Value::Win } else { Value::Loss })
}

/// The least and the most that a position can be worth.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub low: Score,
    pub high: Score,
}

impl Bounds {
    pub fn exactly(score: Score) -> Bounds {
        Bounds { low: score, high: score }
    }

    /// What both say together.
    pub fn and(self, other: Bounds) -> Bounds {
        Bounds { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn confine(self, score: Score) -> Score {
        score.max(self.low).min(self.high)
    }
}
