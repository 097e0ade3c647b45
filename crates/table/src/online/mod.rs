//! A table whose seats are on different devices. Who holds which seat is the server's business.

mod clock;
mod draws;
mod request;
mod snapshot;
mod table;

pub use clock::{ClockFace, TimeControl, TimeFields};
pub use request::{Action, Order, Request, RequestJson};
pub use snapshot::{Snapshot, Status};
pub use table::Table;
