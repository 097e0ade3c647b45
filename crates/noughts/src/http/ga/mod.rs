//! General Assembly's Game Project API, so that the clients written for it run unchanged.
//!
//! It is a realm of its own: its accounts, tokens, games, errors and limits are not the native
//! ones, and it is open to pages of any origin. `docs/ga.md` describes it.

pub mod accounts;
pub mod error;
pub mod games;
pub mod input;
pub mod joins;
pub mod json;
pub mod list;
pub mod realm;
pub mod routes;
pub mod watch;
