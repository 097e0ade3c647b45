//! The page and its files, all built into the binary.

pub mod assets;
pub mod language;
pub mod page;
pub mod routes;
