//! General Assembly's Game Project API, so that the clients written for it run unchanged.
//!
//! It is a realm of its own: its accounts, tokens, games, errors and limits are not the native
//! ones, and it is open to pages of any origin. `docs/ga.md` describes it.

mod accounts;
mod error;
mod events;
mod game;
mod games;
mod input;
mod joins;
mod json;
pub mod limits;
mod list;
mod routes;
mod user;
mod watch;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::any;

pub use events::{Event, Watchers};
pub use game::{Edit, Game, GameId, Outcome, Player, Refusal};
pub use routes::turn_away;
pub use user::{Account, Caller, Email, UserId};

use crate::accounts::Guesses;
use crate::app::Shared;
use crate::http::Address;
use crate::limits::{BODY_BYTES, NEW_GAMES_PER_ADDRESS};
use crate::limits::{REQUESTS_PER_ADDRESS, SIGN_UPS_PER_ADDRESS};
use crate::registry::Registry;
use crate::throttle::Throttle;

#[derive(clap::Args)]
#[group(id = "ga")]
pub struct Options {
    /// Also serve General Assembly's Game Project API, under /ga
    #[arg(long, env = "NOUGHTS_GA_API", value_parser = clap::builder::BoolishValueParser::new())]
    pub ga_api: bool,
    /// Under /ga, show players each other's email; for classes that use made-up ones
    #[arg(long, env = "NOUGHTS_GA_SHOW_EMAILS")]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    ga_show_emails: bool,
}

struct Realm {
    app: Shared,
    shows_emails: bool,
    guesses: Guesses,
    joins: joins::JoinLimit,
    streams: Registry<Address, ()>,
    requests: Throttle<Address>,
    sign_ups: Throttle<Address>,
    new_games: Throttle<Address>,
}

pub fn router(app: Shared, options: &Options) -> Router {
    let limits = app.limits;
    let throttle = |rate| Throttle::new(limits.apply(rate));
    let realm = Realm {
        app,
        shows_emails: options.ga_show_emails,
        guesses: Guesses::new(limits),
        joins: joins::JoinLimit::new(limits),
        streams: Registry::default(),
        requests: throttle(REQUESTS_PER_ADDRESS),
        sign_ups: throttle(SIGN_UPS_PER_ADDRESS),
        new_games: throttle(NEW_GAMES_PER_ADDRESS),
    };
    Router::new()
        .route("/ga", any(routes::serve))
        .route("/ga/", any(routes::serve))
        .route("/ga/{*path}", any(routes::serve))
        .route_layer(DefaultBodyLimit::max(BODY_BYTES))
        .with_state(Arc::new(realm))
}
