//! What is particular to PostgreSQL: its address, its connections and its other nodes.

pub mod address;
pub mod connection;
pub mod keys;
pub mod link;
pub mod remedies;
pub mod tls;
