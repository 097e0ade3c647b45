//! The computer: an opponent at five levels, hints, analysis, and the review of a game.
//!
//! Time and chance are passed in, so a seed and a budget of nodes give the same answer anywhere.
//!
//! ```
//! use noughts_engine::computer::{Budget, Level, Value, choose};
//!
//! let game = "classic.x.a1a2b1b2".parse()?;
//! let choice = choose(&game, Level::Best, Budget::nodes(10_000), 1).unwrap();
//! assert_eq!((choice.square, choice.value), ("c1".parse()?, Some(Value::Win)));
//! # Ok::<(), noughts_engine::NotationError>(())
//! ```

mod analysis;
mod assessment;
mod budget;
mod corrections;
mod evaluation;
mod grid;
mod hint;
mod level;
mod network;
mod nine;
mod opponent;
mod player;
mod position;
mod pruning;
pub mod puzzle;
mod review;
mod score;
mod search;
mod thinker;
mod transposition;
pub mod tuning;
mod ultimate;
mod vanishing;
mod variation;
mod vector;

pub use analysis::{Analysis, Variation, analyse};
pub use assessment::{Assessment, assess};
pub use budget::Budget;
pub use evaluation::Evaluation;
pub use hint::{Hint, Reason, hint, square_values};
pub use level::{Level, UnknownLevel};
pub use opponent::Choice;
pub use player::{Computer, choose};
pub use review::{Mistake, review};
pub use score::Value;
