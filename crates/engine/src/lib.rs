//! The rules of every board, and a [`computer`] that plays them. No I/O, no clock and no
//! symbols: only sides and squares.
//!
//! ```
//! use noughts_engine::{Board, Game, Outcome, Side, parse_moves};
//!
//! let moves = parse_moves("a1 a2 b1 b2 c1")?;
//! let game = Game::from_moves(Board::CLASSIC, Side::X, moves)?;
//! assert_eq!(game.outcome(), Some(Outcome::Won(Side::X)));
//! assert_eq!(game.to_string(), "classic.x.a1a2b1b2c1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
pub mod computer;
mod game;
mod line;
mod notation;
mod rules;
mod setup;
mod side;
mod square;

pub use board::{Board, Shape};
pub use game::{Game, IllegalGame, IllegalMove, Mark, Outcome};
pub use line::Line;
pub use notation::{NotationError, parse_moves};
pub use rules::ultimate::SmallBoard;
pub use setup::{Setup, Unreachable};
pub use side::{BySide, Side};
pub use square::Square;
