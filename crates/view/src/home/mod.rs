//! The game on this device, and its dialogs.

mod boards;
mod ladder;
mod play;
mod player;
mod practice;
mod settings;

pub use boards::boards;
pub(crate) use boards::{custom_size, example};
pub use play::play;
pub use player::player;
pub use practice::{Origin, Practice};
pub use settings::{Look, settings};
