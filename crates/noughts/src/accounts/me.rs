//! The routes by which players look after their own account.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Caller;
use super::cookies::{CookieHeaders, SetCookies};
use super::guesses::Guesser;
use super::password::Password;
use crate::app::Shared;
use crate::http::{Client, Code, Input, OptionalInput, Problem, Result};
use crate::storage::Account;
use crate::tables;

#[derive(Serialize, ToSchema)]
pub struct Me {
    /// Opaque, and never changes.
    id: String,
    /// Null for a guest.
    #[schema(required)]
    name: Option<String>,
    guest: bool,
}

impl From<Caller> for Me {
    fn from(caller: Caller) -> Me {
        Me { id: caller.id.to_string(), guest: caller.is_guest(), name: caller.name }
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
    caller: Caller,
) -> (CookieHeaders, Json<Me>) {
    // The page asks on each visit, so this is where the cookie is renewed along with its token.
    if (caller.is_due_for_renewal() || cookies.has_old_sign_in())
        && let Some(token) = app.cookie_names.token(&headers)
        && token.hash() == caller.token
    {
        cookies = cookies.sign_in(&token, caller.cookie_life);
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
    caller: Caller,
    Input(change): Input<PasswordChange>,
) -> Result<(StatusCode, CookieHeaders, ())> {
    let new = Password::parse(&change.new, "new")?;
    let account = confirm(&app, client, &caller, &change.old, "old").await?;
    let new = new.unlike(caller.name.as_deref().unwrap_or_default())?;
    let new = app.passwords.adopt(new, client.address).await?;
    let cookies = cookies.known_browser(Some(&new));
    if !app.store.set_password(account, new, Some(caller.token)).await? {
        return Err(wrong_password("old"));
    }
    app.sign_ins.recheck(&app.store, caller.id).await;
    Ok((StatusCode::NO_CONTENT, cookies.headers(), ()))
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
    caller: Caller,
    OptionalInput(confirmation): OptionalInput<Confirmation>,
) -> Result<(StatusCode, CookieHeaders, ())> {
    if let Some(password) = &confirmation.password {
        confirm(&app, client, &caller, password, "password").await?;
    }
    tables::leave_tables(&app, caller.id, |_| true).await?;
    app.store.delete_player(caller.id).await?;
    app.sign_ins.recheck(&app.store, caller.id).await;
    let cookies = cookies.sign_out().known_browser(None);
    Ok((StatusCode::NO_CONTENT, cookies.headers(), ()))
}

/// The caller's account, if `typed` is its password.
async fn confirm(
    app: &Shared,
    client: Client,
    caller: &Caller,
    typed: &str,
    field: &'static str,
) -> Result<Account> {
    let password = Password::parse(typed, field)?;
    if caller.is_guest() {
        let detail = "A guest has no password. Sign up to choose one.";
        return Err(Problem::forbidden(Code::NoPassword, detail));
    }
    let account = app.store.account(caller.id).await?.ok_or_else(Problem::signed_out)?;
    let (name, stored) = (caller.id.to_string(), Some(account.password.clone()));
    let attempt = app.guesses.attempt(&name, stored, Guesser::SignedIn, client.address);
    let right = app.passwords.verify(password, attempt).await?;
    right.then_some(account).ok_or_else(|| wrong_password(field))
}

fn wrong_password(field: &str) -> Problem {
    Problem::forbidden(Code::WrongPassword, "That is not your current password.").in_field(field)
}
