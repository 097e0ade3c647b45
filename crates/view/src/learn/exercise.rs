//! A lesson's step or a puzzle that is being tried, and what comes after it.

use noughts_engine::computer::puzzle::Goal;

use super::attempt::{Attempt, Phase};
use super::lessons::Lesson;
use super::puzzles::Puzzle;

pub enum Subject {
    Lesson { lesson: &'static Lesson, step: usize },
    Puzzle { puzzle: Puzzle, is_daily: bool },
}

pub struct Exercise {
    pub subject: Subject,
    pub attempt: Attempt,
}

pub(super) const HUB: &str = "#learn";

impl Exercise {
    pub fn new(subject: Subject) -> Exercise {
        let attempt = match &subject {
            Subject::Lesson { lesson, step } => {
                Attempt::new(lesson.steps[*step].game(), lesson.steps[*step].goal)
            }
            Subject::Puzzle { puzzle, .. } => {
                Attempt::new(puzzle.game.clone(), Goal::WinIn(puzzle.moves))
            }
        };
        Exercise { subject, attempt }
    }

    /// The name under which it is ticked, once it is done. A stranger's puzzle has no tick.
    pub fn achievement(&self) -> Option<String> {
        match &self.subject {
            _ if !self.is_done() => None,
            Subject::Lesson { lesson, .. } => Some(lesson.name.into()),
            Subject::Puzzle { puzzle, .. } => puzzle.listed().map(|_| puzzle.text()),
        }
    }

    /// A link that always leads to it.
    pub fn address(&self) -> String {
        match &self.subject {
            Subject::Lesson { lesson, .. } => lesson.address(),
            Subject::Puzzle { puzzle, .. } => puzzle.address(),
        }
    }

    /// The lesson or puzzle that comes after it, or else the hub.
    pub fn next_address(&self) -> String {
        self.following().unwrap_or_else(|| HUB.into())
    }

    /// Whether it is solved, and no step is left.
    pub fn is_done(&self) -> bool {
        let (step, steps) = self.steps();
        self.attempt.phase() == Phase::Solved && step + 1 >= steps
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.subject, Subject::Lesson { .. })
    }

    /// Which step this is, from zero, and how many there are. A puzzle is one.
    pub(super) fn steps(&self) -> (usize, usize) {
        match self.subject {
            Subject::Lesson { lesson, step } => (step, lesson.steps.len()),
            Subject::Puzzle { .. } => (0, 1),
        }
    }

    pub(super) fn following(&self) -> Option<String> {
        match &self.subject {
            Subject::Lesson { lesson, .. } => lesson.following().map(Lesson::address),
            Subject::Puzzle { is_daily: true, .. } => None,
            Subject::Puzzle { puzzle, .. } => Some(puzzle.listed()?.following()?.puzzle.address()),
        }
    }
}
