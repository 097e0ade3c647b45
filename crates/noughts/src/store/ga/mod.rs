//! The Game Project API's accounts and games.

pub mod games;
pub mod ids;
pub mod users;
