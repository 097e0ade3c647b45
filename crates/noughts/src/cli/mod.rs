//! Parses options, and wires the other layers together.

pub mod analyse;
pub mod backup;
mod bot;
pub mod command;
pub mod completions;
pub mod database;
pub mod environment;
pub mod export;
mod gomocup;
pub mod lan;
mod lines;
pub mod logs;
pub mod restore;
pub mod serve;
pub mod user;
