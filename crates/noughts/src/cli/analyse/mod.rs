//! `noughts analyse`: the engine on the command line.

pub mod command;
pub mod input;
pub mod report;
