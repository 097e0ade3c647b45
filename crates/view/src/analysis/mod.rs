//! The analysis board: a game with branches or a position being set up, and what the computer
//! makes of it.

mod best_moves;
mod dialogs;
mod draft;
mod errors;
mod findings;
mod graph;
mod move_list;
mod poster;
mod screen;
mod set_up;
mod tree;
mod verdict;

pub use dialogs::{Outlets, boards, export, import};
pub use draft::{Draft, Edit};
pub use errors::{bad_link, too_many_variations, unreachable, unreadable};
pub use findings::Findings;
pub use poster::poster;
pub use screen::{Display, screen};
pub use set_up::set_up;
pub use tree::Tree;
pub(crate) use verdict::Verdict;
