//! Starts the binary, and talks to it as a program would.

mod bot;
mod database;
mod nginx;
mod room;
mod server;
mod socket;
mod table;
mod visitor;

use std::time::Duration;

pub use bot::Bot;
pub use database::Database;
pub use nginx::Nginx;
pub use room::Room;
pub use server::{Server, complaint, noughts};
pub use socket::Socket;
pub use table::Table;
pub use visitor::{Answer, PASSWORD, Visitor, http};

/// Only a test that has gone wrong waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub const X_WINS: &str = "a1 a2 b1 b2 c1";
pub const DRAW: &str = "a1 b2 c1 b1 b3 a2 c2 c3 a3";

/// Asserts that some JSON has these fields, whatever else it has.
#[track_caller]
pub fn assert_has(actual: &serde_json::Value, expected: serde_json::Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(field), Some(value), "`{field}` of {actual}");
    }
}

pub async fn eventually(mut condition: impl AsyncFnMut() -> bool) {
    let poll = async {
        while !condition().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(PATIENCE, poll).await.expect("the condition never held");
}
