//! A series of rounds between two seats: its state, the actions that change it, and its view.
//!
//! Both seats may be on one device, where the browser applies the actions to a [`Profile`], or
//! apart and [`Online`], where the server does. Randomness is passed in as a seed.

mod lineup;
pub mod online;
mod player;
pub mod profile;
mod refusal;
mod table;
mod text;
pub mod view;

pub use lineup::Lineup;
pub use online::Online;
pub use player::{Name, Player, Symbol};
pub use profile::Profile;
pub use refusal::Refusal;
pub use table::{Score, Starter, Table};
