//! The routes that start and end a sign-in.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cookies::{CookieHeaders, CookieLife, SetCookies};
use super::guesses::Guesser;
use super::password::Password;
use super::token::Token;
use super::{Caller, Name, PlayerId};
use crate::app::Shared;
use crate::footprint;
use crate::http::{Client, Code, Input, Problem, Result};
use crate::storage::NewSession;
use crate::tables::{self, Stage, Table};

#[derive(Deserialize, ToSchema)]
pub struct Credentials {
    /// May be an e-mail address. Letter case and surrounding spaces do not matter.
    /// It must have something visible, and no control characters.
    #[schema(min_length = 1, max_length = 254, example = "robin")]
    name: String,
    /// A new one needs at least 8 characters, and must not be the name or a very common one.
    #[schema(format = Password, max_length = 256, example = "purple teapot river")]
    password: String,
    /// Unless this is true, the cookie ends when the browser closes. The token lasts either way.
    stay_signed_in: Option<bool>,
    /// For a guest who signs in: true resigns any round in play against that account.
    forfeit: Option<bool>,
}

impl Credentials {
    fn session(&self, token: &Token) -> NewSession {
        let stays = self.stay_signed_in == Some(true);
        let cookie_life = if stays { CookieLife::Long } else { CookieLife::UntilBrowserCloses };
        NewSession { token: token.hash(), cookie_life }
    }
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
    mut cookies: SetCookies,
) -> Result<Welcome> {
    let allowed = app.growth.new_guests.take(client.address);
    allowed.map_err(|wait| Problem::too_many("new players from here", wait))?;
    app.growth.reserve(client.address, footprint::GUEST)?.keep();
    let token = Token::generate();
    // The cookie is a guest's only key to their games, so a second tab must not overwrite it.
    if Caller::identify(&app, &headers).await?.is_none() {
        cookies = cookies.sign_in(&token, CookieLife::Long);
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
    cookies: SetCookies,
    Input(credentials): Input<Credentials>,
) -> Result<Welcome> {
    let taken = || {
        Problem::conflict(Code::NameTaken, "That name is taken. Please try another.")
            .in_field("name")
    };
    let name = Name::parse(&credentials.name)?;
    let password = Password::parse(&credentials.password, "password")?.unlike(name.as_str())?;
    if app.store.account_named(&name).await?.is_some() {
        return Err(taken());
    }
    let password = app.passwords.adopt(password, client.address).await?;
    let allowed = app.growth.sign_ups.take(client.address);
    allowed.map_err(|wait| Problem::too_many("new accounts from here", wait))?;
    app.growth.reserve(client.address, footprint::account(&name))?.keep();

    let token = Token::generate();
    let session = credentials.session(&token);
    let cookies = cookies.sign_in(&token, session.cookie_life).known_browser(Some(&password));
    let guest = guest(&app, &headers).await?;
    let id = PlayerId::generate();
    if !app.store.create_account(id, name, password, session, guest).await? {
        return Err(taken());
    }
    announce_heir(&app, guest, id).await;
    Ok((StatusCode::CREATED, cookies.headers(), Json(SignedIn { token })))
}

/// Sign in
///
/// With a guest's token, the account gains that guest's games and seats, and the token ends.
/// A wrong name or password gets 401. A guest with a round in play against this account gets 409,
/// unless `forfeit` is true.
#[utoipa::path(post, path = "/sessions", tag = "accounts", security((), ("token" = [])),
    request_body = Credentials,
    responses((status = CREATED, description = "Signed in.", body = SignedIn)))]
pub async fn sign_in(
    State(app): State<Shared>,
    client: Client,
    headers: HeaderMap,
    cookies: SetCookies,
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
        Some(stored) if app.cookie_names.is_known_browser(&headers, stored) => {
            Guesser::KnownBrowser
        }
        _ => Guesser::Stranger(client.address),
    };
    let attempt = app.guesses.attempt(name.key(), stored, guesser, client.address);
    let right = app.passwords.verify(password, attempt).await?;
    let account = account.filter(|_| right).ok_or_else(wrong)?;
    app.growth.reserve(client.address, footprint::SIGN_IN)?.keep();

    let token = Token::generate();
    let session = credentials.session(&token);
    let cookies =
        cookies.sign_in(&token, session.cookie_life).known_browser(Some(&account.password));
    let guest = guest(&app, &headers).await?;
    let id = account.id;
    if let Some(guest) = guest {
        leave_shared_tables(&app, guest, id, credentials.forfeit == Some(true)).await?;
    }
    if !app.store.sign_in(account, session, guest).await? {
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
    cookies: SetCookies,
    caller: Caller,
) -> Result<(StatusCode, CookieHeaders, ())> {
    app.store.end_session(caller.id, caller.token).await?;
    app.sign_ins.recheck(&app.store, caller.id).await;
    Ok((StatusCode::NO_CONTENT, cookies.sign_out().headers(), ()))
}

/// Nobody can hold both seats of a table, so the guest gives up theirs.
async fn leave_shared_tables(
    app: &Shared,
    guest: PlayerId,
    account: PlayerId,
    may_forfeit: bool,
) -> Result<()> {
    let is_shared = |table: &Table| table.seat_of(account).is_some();
    let would_forfeit = |table: &Table| is_shared(table) && table.stage() == Stage::Playing;
    if !may_forfeit && app.store.tables_of(guest).await?.iter().any(would_forfeit) {
        let detail = "You are playing a game against that account. Signing in would resign it.";
        return Err(Problem::conflict(Code::WouldForfeit, detail));
    }
    tables::leave_tables(app, guest, is_shared).await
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
    let caller = Caller::identify(app, headers).await?;
    Ok(caller.filter(Caller::is_guest).map(|guest| guest.id))
}
