//! Records, SQL, migrations, group commit and events. It knows nothing of HTTP.
//!
//! The SQL is written once, in the dialect that SQLite and PostgreSQL share.

pub mod backend;
mod batch;
pub mod committer;
pub mod error;
pub mod estates;
pub mod event;
pub mod expiry;
pub mod ga;
pub mod games;
pub mod handle;
pub mod location;
pub mod lookup;
pub mod open;
pub mod players;
pub mod postgres;
pub mod pulse;
pub mod records;
pub mod rooms;
pub mod rows;
pub mod saves;
pub mod schema;
pub mod sessions;
pub mod sqlite;
pub mod tables;
pub mod writer;
