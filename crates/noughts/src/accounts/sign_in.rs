//! The routes that start and end a sign-in.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cookies::{self, CookieHeaders, SetCookies};
use super::guesses::Guesser;
use super::password::Password;
use super::token::Token;
use super::{Caller, Name, PlayerId};
use crate::app::Shared;
use crate::http::{Client, Code, Input, Problem, Result};
use crate::tables;

#[derive(Deserialize, ToSchema)]
pub struct Credentials {
    /// May be an e-mail address. Letter case and surrounding spaces do not matter.
    /// It must have something visible, and no control characters.
    #[schema(min_length = 1, max_length = 254, example = "robin")]
    name: String,
    /// A new one needs at least 8 characters, and must not be a very common one.
    #[schema(format = Password, max_length = 256, example = "purple teapot river")]
    password: String,
}

#[derive(Serialize, ToSchema)]
pub struct SignedIn {
    token: Token,
}

type Welcome = (StatusCode, CookieHeaders, Json<SignedIn>);

/// Become a guest
///
/// Sets the cookie too, unless the request shows a sign-in that this would replace.
#[utoipa::path(post, path = "/guests", tag = "accounts", security(()),
    responses((status = CREATED, description = "The new guest's token.", body = SignedIn)))]
pub async fn create_guest(
    State(app): State<Shared>,
    client: Client,
    headers: HeaderMap,
) -> Result<Welcome> {
    let allowed = app.new_guests.take(client.address);
    allowed.map_err(|wait| Problem::too_many("new players from here", wait))?;
    let token = Token::generate();
    let mut cookies = SetCookies::new(&app.network, client);
    // The cookie is a guest's only key to their games, so a second tab must not overwrite it.
    if Caller::identify(&app.store, &headers).await?.is_none() {
        cookies = cookies.token(Some(&token));
    }
    app.store.create_guest(token.hash()).await?;
    Ok((StatusCode::CREATED, cookies.headers(), Json(SignedIn { token })))
}

/// Sign up
///
/// With a guest's token, the account keeps that guest's games and seats, and the token ends.
/// A name that is taken gets 409.
#[utoipa::path(post, path = "/accounts", tag = "accounts", security((), ("token" = [])),
    request_body = Credentials,
    responses((status = CREATED, description = "Signed up and in.", body = SignedIn)))]
pub async fn sign_up(
    State(app): State<Shared>,
    client: Client,
    headers: HeaderMap,
    Input(credentials): Input<Credentials>,
) -> Result<Welcome> {
    let taken = || {
        Problem::conflict(Code::NameTaken, "That name is taken. Please try another.")
            .in_field("name")
    };
    let name = Name::parse(&credentials.name)?;
    let password = Password::parse(&credentials.password, "password")?;
    if app.store.account_named(&name).await?.is_some() {
        return Err(taken());
    }
    let password = app.passwords.adopt(password, client.address).await?;
    let allowed = app.sign_ups.take(client.address);
    allowed.map_err(|wait| Problem::too_many("new accounts from here", wait))?;

    let token = Token::generate();
    let cookies = SetCookies::new(&app.network, client);
    let cookies = cookies.token(Some(&token)).known_browser(Some(&password));
    let guest = guest(&app, &headers).await?;
    let id = PlayerId::generate();
    if !app.store.create_account(id, name, password, token.hash(), guest).await? {
        return Err(taken());
    }
    announce_heir(&app, guest, id).await;
    Ok((StatusCode::CREATED, cookies.headers(), Json(SignedIn { token })))
}

/// Sign in
///
/// With a guest's token, the account gains that guest's games and seats, and the token ends.
/// A wrong name or password gets 401.
#[utoipa::path(post, path = "/sessions", tag = "accounts", security((), ("token" = [])),
    request_body = Credentials,
    responses((status = CREATED, description = "Signed in.", body = SignedIn)))]
pub async fn sign_in(
    State(app): State<Shared>,
    client: Client,
    headers: HeaderMap,
    Input(credentials): Input<Credentials>,
) -> Result<Welcome> {
    let wrong = || {
        let detail = "That name and password do not match. Please check them both.";
        Problem::new(StatusCode::UNAUTHORIZED, Code::WrongPassword, detail).in_field("password")
    };
    let name = Name::parse(&credentials.name)?;
    let password = Password::parse(&credentials.password, "password")?;
    let account = app.store.account_named(&name).await?;
    let stored = account.as_ref().map(|account| account.password.clone());
    let guesser = match &stored {
        Some(stored) if cookies::is_known_browser(&headers, stored) => Guesser::KnownBrowser,
        _ => Guesser::Stranger(client.address),
    };
    let attempt = app.guesses.attempt(name.key(), guesser, client.address);
    let right = app.passwords.verify(password, stored, attempt).await?;
    let account = account.filter(|_| right).ok_or_else(wrong)?;

    let token = Token::generate();
    let cookies = SetCookies::new(&app.network, client);
    let cookies = cookies.token(Some(&token)).known_browser(Some(&account.password));
    let guest = guest(&app, &headers).await?;
    let id = account.id;
    if let Some(guest) = guest {
        // Nobody can hold both seats of a table.
        tables::leave_tables(&app, guest, |table| table.seat_of(id).is_some()).await?;
    }
    if !app.store.sign_in(account, token.hash(), guest).await? {
        return Err(wrong());
    }
    announce_heir(&app, guest, id).await;
    Ok((StatusCode::CREATED, cookies.headers(), Json(SignedIn { token })))
}

/// Sign out
#[utoipa::path(delete, path = "/sessions/current", tag = "accounts",
    responses((status = NO_CONTENT, description = "The token has ended, and its sockets too.")))]
pub async fn sign_out(
    State(app): State<Shared>,
    client: Client,
    caller: Caller,
) -> Result<(StatusCode, CookieHeaders, ())> {
    app.store.end_session(caller.id, caller.token).await?;
    app.sign_ins.recheck(&app.store, caller.id).await;
    Ok((StatusCode::NO_CONTENT, SetCookies::new(&app.network, client).token(None).headers(), ()))
}

async fn announce_heir(app: &Shared, guest: Option<PlayerId>, account: PlayerId) {
    if let Some(guest) = guest {
        announce_sign_out(app, guest, Some(account)).await;
    }
}

/// Ends the sockets of a player's ended sign-ins, and shows tables the heir of a guest's seats.
pub async fn announce_sign_out(app: &Shared, player: PlayerId, heir: Option<PlayerId>) {
    // The guest's sockets end first, so that none is ever told that it is a spectator.
    app.sign_ins.recheck(&app.store, player).await;
    if let Some(heir) = heir {
        // The sign-in has happened, so its token must be handed over whatever fails here.
        let _ = tables::announce_seats(app, heir).await;
    }
}

async fn guest(app: &Shared, headers: &HeaderMap) -> Result<Option<PlayerId>> {
    let caller = Caller::identify(&app.store, headers).await?;
    Ok(caller.filter(Caller::is_guest).map(|guest| guest.id))
}
