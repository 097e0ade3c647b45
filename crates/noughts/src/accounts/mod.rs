//! Players: guests, accounts, and the tokens that they sign in with.

mod argon;
mod caller;
mod command;
mod cookies;
mod export;
mod guesses;
mod me;
mod name;
mod password;
mod player_id;
mod sign_in;
mod token;
mod watch;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use argon::PasswordHash;
pub use caller::{Caller, bearer};
pub use command::Command;
pub use cookies::{CookieLife, CookieNames};
pub use guesses::{Guesser, Guesses};
pub use name::{Name, key as name_key};
pub use password::{Password, Passwords};
pub use player_id::PlayerId;
pub use sign_in::announce_sign_out;
pub use token::{Token, TokenHash, digest};
pub use watch::{SignIns, WatchedSignIn};

use crate::app::Shared;

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(sign_in::create_guest))
        .routes(routes!(sign_in::sign_up))
        .routes(routes!(sign_in::sign_in))
        .routes(routes!(sign_in::sign_out))
        .routes(routes!(me::show_me, me::delete_me))
        .routes(routes!(me::change_password))
        .routes(routes!(export::export))
}
