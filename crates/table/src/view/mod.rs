//! State in, HTML out. The server draws the first paint with it, and the browser all the rest.
//!
//! A control names what it does in `data-do`. Layout that depends on the state goes in
//! `data-style`, since the page's security policy forbids `style` attributes in markup.

mod advice;
mod board;
mod boards;
mod cast;
mod controls;
mod online;
mod picture;
mod play;
mod replay;
mod settings;
mod stage;
mod ultimate;
mod wins;

pub use advice::hint;
pub use boards::{board_name, boards};
pub use controls::icon;
pub use online::{Visit, appearance};
pub use play::play;
pub use replay::{Replay, Review, Values, thumbnail};
pub use settings::{level_name, settings};
pub use wins::wins;
