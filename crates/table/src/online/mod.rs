//! A table whose seats are on different devices. Who holds which seat is the server's business.

mod request;
mod snapshot;
mod table;

pub use request::{Action, Actor, Request, RequestJson};
pub use snapshot::{Snapshot, Status};
pub use table::{Micros, Table};
