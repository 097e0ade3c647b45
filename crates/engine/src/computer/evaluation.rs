//! How a position stands, in terms that a player can read.

use std::ops::Neg;

use serde::{Deserialize, Serialize};

use super::Value;
use super::score::{SCORE_PER_LOGIT, Score, winning_move_number};
use super::search::Search;

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Evaluation {
    /// `plies` counts both sides' moves to a win or a loss. It is exact on small boards, and
    /// never too few.
    Proved { value: Value, plies: Option<u32> },
    /// The expected result, from -1000 for a sure loss to 1000 for a sure win.
    Estimate { permille: i32 },
}

/// Only a proof is certain.
const SUREST_ESTIMATE: f64 = 950.0;

impl Evaluation {
    /// The expected result, which for a proof is -1000, 0 or 1000.
    pub fn permille(self) -> i32 {
        match self {
            Evaluation::Proved { value, .. } => (value as i32 - Value::Draw as i32) * 1000,
            Evaluation::Estimate { permille } => permille,
        }
    }

    /// The result, if it is proved.
    pub fn value(self) -> Option<Value> {
        match self {
            Evaluation::Proved { value, .. } => Some(value),
            Evaluation::Estimate { .. } => None,
        }
    }
}

/// The same position as the other side sees it.
impl Neg for Evaluation {
    type Output = Evaluation;

    fn neg(self) -> Evaluation {
        match self {
            Evaluation::Proved { value, plies } => Evaluation::Proved { value: -value, plies },
            Evaluation::Estimate { permille } => Evaluation::Estimate { permille: -permille },
        }
    }
}

impl Search<'_> {
    /// What a score says of the present position. `value` is what was proved with it.
    pub(super) fn evaluation(&self, score: Score, value: Option<Value>) -> Evaluation {
        let Some(value) = value else {
            let expected = (f64::from(score) / f64::from(2 * SCORE_PER_LOGIT)).tanh();
            let permille = (1000.0 * expected).clamp(-SUREST_ESTIMATE, SUREST_ESTIMATE);
            return Evaluation::Estimate { permille: permille as i32 };
        };
        let plies = winning_move_number(score).map(|end| (end - self.position.moves_made()) as u32);
        Evaluation::Proved { value, plies }
    }
}
