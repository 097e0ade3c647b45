//! Accounts, history and tables: each decides, stores, and so publishes an event.

pub mod accounts;
pub mod chores;
pub mod code;
mod company;
mod deadlines;
mod departures;
pub mod ga_changes;
pub mod growth;
pub mod guesses;
pub mod history;
pub mod live_room;
pub mod live_table;
pub mod passwords;
pub mod presence;
pub mod problem;
mod room_steps;
mod rooms;
pub mod state;
pub mod tables;
pub mod topics;
