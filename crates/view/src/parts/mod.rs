//! Pieces that several screens share.

pub mod annotations;
pub mod appearance;
pub mod board;
pub mod cast;
pub mod clocks;
pub mod controls;
pub mod edges;
pub mod example;
pub mod face;
pub mod gomoku;
pub mod names;
pub mod picture;
pub mod stage;
pub mod ultimate;
