//! The routes by which players look after their own account.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::http::app::Shared;
use crate::http::input::{Input, OptionalInput};
use crate::http::network::Client;
use crate::http::set_cookies::{CookieHeaders, SetCookies};
use crate::services::passwords::Password;
use crate::services::problem::Result;
use crate::store::records::session::Session;

#[derive(Serialize, ToSchema)]
pub struct Me {
    /// Opaque, and never changes.
    id: String,
    /// Null for a guest.
    #[schema(required)]
    name: Option<String>,
    guest: bool,
}

impl From<Session> for Me {
    fn from(caller: Session) -> Me {
        Me { id: caller.player.to_string(), guest: caller.is_guest(), name: caller.name }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct PasswordChange {
    #[schema(format = Password)]
    old: String,
    #[schema(format = Password)]
    new: String,
}

#[derive(Deserialize, ToSchema)]
pub struct Confirmation {
    /// If it is sent, it must be right.
    #[schema(format = Password)]
    password: Option<String>,
}

/// Who am I?
#[utoipa::path(get, path = "/me", tag = "accounts",
    responses((status = OK, description = "The caller.", body = Me)))]
pub async fn show_me(
    State(app): State<Shared>,
    headers: HeaderMap,
    mut cookies: SetCookies,
    caller: Session,
) -> (CookieHeaders, Json<Me>) {
    // The page asks on each visit, so this is where the cookie is renewed along with its token.
    if (caller.is_due_for_renewal() || cookies.has_old_sign_in())
        && let Some(token) = app.cookie_names.token(&headers)
        && token.hash() == caller.token
    {
        cookies = cookies.sign_in(&token, caller.ends_with_browser);
    }
    (cookies.headers(), Json(caller.into()))
}

/// Change my password
///
/// A wrong `old` password gets 403.
#[utoipa::path(put, path = "/me/password", tag = "accounts", request_body = PasswordChange,
    responses((status = NO_CONTENT, description = "Changed. Every other sign-in has ended.")))]
pub async fn change_password(
    State(app): State<Shared>,
    client: Client,
    cookies: SetCookies,
    caller: Session,
    Input(change): Input<PasswordChange>,
) -> Result<(StatusCode, CookieHeaders, ())> {
    let (new, old) = (Password::parse(&change.new, "new")?, Password::parse(&change.old, "old")?);
    let new = app.services.change_password(caller, client.address, old, new).await?;
    Ok((StatusCode::NO_CONTENT, cookies.known_browser(Some(&new)).headers(), ()))
}

/// Delete my account
///
/// Its games go with it, and it leaves its tables. Opponents keep their own copies.
#[utoipa::path(delete, path = "/me", tag = "accounts", request_body = Option<Confirmation>,
    responses((status = NO_CONTENT, description = "Deleted.")))]
pub async fn delete_me(
    State(app): State<Shared>,
    client: Client,
    cookies: SetCookies,
    caller: Session,
    OptionalInput(confirmation): OptionalInput<Confirmation>,
) -> Result<(StatusCode, CookieHeaders, ())> {
    if let Some(typed) = &confirmation.password {
        app.services.confirm(&caller, client.address, Password::parse(typed, "password")?).await?;
    }
    app.services.delete_player(caller.player).await?;
    Ok((StatusCode::NO_CONTENT, cookies.sign_out().known_browser(None).headers(), ()))
}
