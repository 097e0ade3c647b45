//! `noughts bot`: a program, or the built-in computer, plays at a table or in a room.

mod brain;
mod client;
pub mod command;
mod play;
