//! A series of rounds between two seats: its state, the actions that change it, and its view.
//!
//! Both seats may be on one [`Device`], where the browser applies the actions, or apart and
//! [`Online`], where the server does. Randomness is passed in as a seed.

pub mod device;
pub mod online;
mod player;
mod refusal;
mod table;
mod text;
pub mod view;

pub use device::Device;
pub use online::Online;
pub use player::{Name, Player, Symbol};
pub use refusal::Refusal;
pub use table::{Score, Starter, Table};
