//! Every route but those of `/ga`.

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::header::CACHE_CONTROL;
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use axum::routing::{any, get};
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::base::limits;
use crate::http::api::{export, feeds, games, me, openapi, results, rooms, save, sign_in, tables};
use crate::http::app::Shared;
use crate::http::{guard, site};
use crate::services::code::Code;
use crate::services::problem::{Problem, Result};

pub fn router(app: Shared) -> Router {
    let subjects = OpenApiRouter::new()
        .routes(routes!(sign_in::create_guest))
        .routes(routes!(sign_in::sign_up))
        .routes(routes!(sign_in::sign_in))
        .routes(routes!(sign_in::sign_out))
        .routes(routes!(me::show_me, me::delete_me))
        .routes(routes!(me::change_password))
        .routes(routes!(export::export))
        .routes(routes!(games::list_games, save::save_game))
        .routes(routes!(games::show_game, games::delete_game))
        .routes(routes!(tables::create_table, tables::list_tables))
        .routes(routes!(tables::show_table))
        .routes(routes!(tables::act))
        .routes(routes!(tables::qr_code))
        .routes(routes!(feeds::watch_table))
        .routes(routes!(rooms::create_room, rooms::list_rooms))
        .routes(routes!(rooms::join_room))
        .routes(routes!(rooms::show_room))
        .routes(routes!(rooms::act_in_room))
        .routes(routes!(rooms::room_qr_code))
        .routes(routes!(results::results))
        .routes(routes!(feeds::watch_room));
    let (api, description) = OpenApiRouter::with_openapi(openapi::Outline::openapi())
        .nest("/api/v1", subjects)
        .split_for_parts();
    api.route("/api/v1/openapi.json", openapi::route(description, &app))
        .route("/api/{*unknown}", any(unknown_route))
        .method_not_allowed_fallback(unknown_method)
        .route_layer(from_fn_with_state(app.clone(), guard::guard))
        .route_layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .route("/healthz", get(health))
        .merge(site::routes::router())
        .with_state(app)
}

async fn health(State(app): State<Shared>) -> Result<impl IntoResponse> {
    app.services.store.check_health().await?;
    Ok(([(CACHE_CONTROL, "no-store")], "ok\n"))
}

async fn unknown_route() -> Problem {
    let detail = "The API has no such route. /api/v1/openapi.json lists them all.";
    Problem::new(Code::NoSuchRoute, detail)
}

async fn unknown_method() -> Problem {
    let detail = "This route does not take that method.";
    Problem::new(Code::WrongMethod, detail)
}
