//! Lessons and puzzles: what there is to do, an attempt at one, and their screens.

mod attempt;
mod exercise;
mod hub;
mod lessons;
mod puzzles;
mod screen;
mod threats;

pub use attempt::{Attempt, Phase};
pub use exercise::{Exercise, Subject};
pub use hub::{Progress, gallery, hub};
pub use lessons::{LESSONS, Lesson, Step};
pub use puzzles::{Listed, Puzzle};
pub use screen::share;
