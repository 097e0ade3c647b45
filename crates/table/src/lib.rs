//! A series of rounds between two seats: its state, and the actions that change it.
//!
//! Both seats may be on one device, where the browser applies the actions to a [`Profile`], or
//! apart at a [`Table`], where the server does. The time and a seed of randomness are passed in.

mod ending;
mod lineup;
pub mod online;
mod player;
pub mod profile;
mod refusal;
pub mod room;
mod rounds;
mod text;
pub mod time;

pub use ending::{Ending, Stop};
pub use lineup::Lineup;
pub use online::Table;
pub use player::{Name, Player, Symbol};
pub use profile::Profile;
pub use refusal::Refusal;
pub use rounds::{Rounds, Score, Starter};
