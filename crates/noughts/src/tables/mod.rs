//! Online play. The server is the referee: it commits each change, and only then announces it.

mod hub;
mod id;
mod json;
mod live;
mod presence;
mod routes;
mod schema;
mod seats;
mod socket;
mod table;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use hub::Hub;
pub use id::TableId;
pub use json::OpenTable;
pub use presence::{Attendance, Scope};
pub use routes::open_tables;
pub use seats::{announce_seats, leave_tables};
pub use table::{Stage, Table};

use crate::app::Shared;

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(routes::create_table, routes::list_tables))
        .routes(routes!(routes::show_table))
        .routes(routes!(routes::act))
        .routes(routes!(routes::qr_code))
        .routes(routes!(socket::watch_table))
}
