//! The Smart Game Format. Black is X and White is O.

mod record;
mod scan;
pub(crate) mod variations;
mod write;

pub(crate) use record::read;
pub(crate) use scan::start;
pub use write::{sgf, sgf_with_variations};

/// A property of our own, which holds a set position's notes: its next small board, or its ages.
const NOTES: &str = "XN";
