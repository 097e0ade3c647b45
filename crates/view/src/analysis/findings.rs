//! What the computer has found so far.

use noughts_engine::Game;
use noughts_engine::computer::{Analysis, Assessment, Mistake};
use serde::Deserialize;

use crate::analysis::tree::shared_moves;
use crate::analysis::verdict::Verdict;

#[derive(Default, Deserialize)]
pub struct Findings {
    /// Of the position on the board.
    pub best: Option<Analysis>,
    pub is_deepening: bool,
    /// The last line that was assessed, which need not be the one that is being followed.
    pub assessed: Option<Assessed>,
}

#[derive(Deserialize)]
pub struct Assessed {
    pub game: String,
    pub assessment: Assessment,
}

/// How a line went, as far as it has been assessed.
#[derive(Default)]
pub(super) struct Course {
    /// One for each step from the start.
    pub verdicts: Vec<Verdict>,
    pub turning_points: Vec<Mistake>,
    pub is_whole: bool,
}

impl Findings {
    /// Until a new branch is assessed, the moves before the fork keep what was found for them.
    pub(super) fn course(&self, line: &Game) -> Course {
        let Some(Assessed { game, assessment }) = &self.assessed else { return Course::default() };
        let Ok(game) = game.parse::<Game>() else { return Course::default() };
        let shared = shared_moves(&game, line);
        let evaluations = assessment.evaluations.iter().take(shared + 1).enumerate();
        let turning_points = assessment.turning_points.iter().filter(|it| it.index < shared);
        Course {
            verdicts: evaluations
                .map(|(step, &it)| Verdict::new(it, line.side_of_move(step)))
                .collect(),
            turning_points: turning_points.copied().collect(),
            is_whole: game == *line,
        }
    }
}

impl Course {
    /// The turning point that the move at `index` is, if it is one.
    pub fn mistake_at(&self, index: usize) -> Option<Mistake> {
        self.turning_points.iter().find(|mistake| mistake.index == index).copied()
    }
}
