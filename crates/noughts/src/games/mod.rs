//! Each player's history: games played on a device, and rounds played online.

mod history;
mod id;
mod record;
mod save;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use history::{Cursor, Totals, page};
pub use id::GameId;
pub use record::{GameJson, Opponent, Record, Standing};
pub use save::Line;

use crate::app::Shared;

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(history::list_games, save::save_game))
        .routes(routes!(history::show_game, history::delete_game))
}
