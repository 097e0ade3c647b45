//! Lessons and puzzles: what there is to do, an attempt at one, and their screens.

mod attempt;
mod exercise;
mod hub;
mod lessons;
mod puzzles;
mod threats;

pub use attempt::{Attempt, Phase};
pub use exercise::{Exercise, Subject, share};
pub use hub::{Progress, gallery, hub};
pub use lessons::{LESSONS, Lesson, Step};
pub use puzzles::{Listed, Puzzle};
