//! The parts of a running server, and all of its routes.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::http::header::CACHE_CONTROL;
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use axum::routing::{any, get};
use tokio::time::timeout;
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;

use crate::accounts::{self, CookieNames, Guesses, Passwords, PlayerId, SignIns};
use crate::growth::Growth;
use crate::http::{self, Address, Code, Network, Places, Problem, openapi};
use crate::limits::{self, Limits};
use crate::metrics::Metrics;
use crate::registry::Registry;
use crate::site;
use crate::storage::Store;
use crate::tables::{self, Hub};
use crate::throttle::Throttle;
use crate::{ga, games};

const HEALTH_PATIENCE: Duration = Duration::from_secs(5);

pub type Shared = Arc<App>;

pub struct App {
    pub store: Store,
    pub network: Network,
    pub limits: Limits,
    pub places: Places,
    pub metrics: Metrics,
    pub passwords: Passwords,
    pub guesses: Guesses,
    pub sign_ins: SignIns,
    pub cookie_names: CookieNames,
    pub hub: Hub,
    pub ga_watchers: ga::Watchers,
    /// Seats that are being taken just now, and so are not yet counted in the database.
    pub seat_reservations: Registry<PlayerId, ()>,
    pub sockets: Registry<Address, ()>,
    pub requests: Throttle<Address>,
    pub growth: Growth,
}

impl App {
    pub fn new(store: Store, network: Network, limits: Limits, places: Places) -> Shared {
        Arc::new(App {
            hub: Hub::new(&store),
            cookie_names: CookieNames::of(store.site_id()),
            store,
            network,
            limits,
            places,
            metrics: Metrics::default(),
            passwords: Passwords::new(limits),
            guesses: Guesses::new(limits),
            sign_ins: SignIns::default(),
            ga_watchers: ga::Watchers::default(),
            seat_reservations: Registry::default(),
            sockets: Registry::default(),
            requests: Throttle::new(limits.apply(limits::REQUESTS_PER_ADDRESS)),
            growth: Growth::new(limits),
        })
    }
}

pub fn router(app: Shared) -> Router {
    let subjects = accounts::routes().merge(games::routes()).merge(tables::routes());
    let (api, description) = OpenApiRouter::with_openapi(openapi::Outline::openapi())
        .nest("/api/v1", subjects)
        .split_for_parts();
    api.route("/api/v1/openapi.json", openapi::route(description, &app))
        .route("/api/{*unknown}", any(unknown_route))
        .method_not_allowed_fallback(unknown_method)
        .route_layer(from_fn_with_state(app.clone(), http::guard))
        .route_layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .route("/healthz", get(health))
        .merge(site::router())
        .with_state(app)
}

async fn health(State(app): State<Shared>) -> http::Result<impl IntoResponse> {
    let answer = timeout(HEALTH_PATIENCE, app.store.check_health()).await;
    answer.map_err(|_| Problem::unavailable("The database is not answering."))??;
    Ok(([(CACHE_CONTROL, "no-store")], "ok\n"))
}

async fn unknown_route() -> Problem {
    let detail = "The API has no such route. /api/v1/openapi.json lists them all.";
    Problem::not_found(Code::NoSuchRoute, detail)
}

async fn unknown_method() -> Problem {
    let detail = "This route does not take that method.";
    Problem::new(StatusCode::METHOD_NOT_ALLOWED, Code::WrongMethod, detail)
}
