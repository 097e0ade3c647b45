//! What is particular to SQLite: its file, and how a connection is set up.

pub mod backup;
pub mod claim;
pub mod connection;
pub mod files;
pub mod header;
pub mod old_log;
pub mod restore;
pub mod served;
pub mod watch;
