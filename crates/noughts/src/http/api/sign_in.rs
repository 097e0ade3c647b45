//! The routes that start and end a sign-in.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::http::app::{App, Shared};
use crate::http::extract::identify;
use crate::http::input::Input;
use crate::http::network::Client;
use crate::http::problem_json::ProblemJson;
use crate::http::set_cookies::{CookieHeaders, SetCookies};
use crate::services::accounts::Applicant;
use crate::services::code::Code;
use crate::services::passwords::Password;
use crate::services::problem::Result;
use crate::store::records::name::SignInName;
use crate::store::records::password_hash::PasswordHash;
use crate::store::records::session::{NewSession, Session};
use crate::store::records::token::Token;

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
    async fn applicant(
        &self,
        app: &App,
        client: Client,
        headers: &HeaderMap,
        token: &Token,
    ) -> Result<Applicant> {
        Ok(Applicant {
            name: SignInName::parse(&self.name)?,
            password: Password::parse(&self.password, "password")?,
            from: client.address,
            session: NewSession {
                token: token.hash(),
                ends_with_browser: self.ends_with_browser(),
            },
            caller: identify(app, headers).await?,
        })
    }

    fn ends_with_browser(&self) -> bool {
        self.stay_signed_in != Some(true)
    }

    fn welcome(&self, cookies: SetCookies, token: Token, password: &PasswordHash) -> Welcome {
        let cookies =
            cookies.sign_in(&token, self.ends_with_browser()).known_browser(Some(password));
        (StatusCode::CREATED, cookies.headers(), Json(SignedIn { token }))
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
    let token = Token::generate();
    // The cookie is a guest's only key to their games, so a second tab must not overwrite it.
    if identify(&app, &headers).await?.is_none() {
        cookies = cookies.sign_in(&token, false);
    }
    app.services.create_guest(token.hash(), client.address).await?;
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
    let token = Token::generate();
    let applicant = credentials.applicant(&app, client, &headers, &token).await?;
    Ok(credentials.welcome(cookies, token, &app.services.sign_up(applicant).await?))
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
) -> std::result::Result<Welcome, ProblemJson> {
    let token = Token::generate();
    let applicant = credentials.applicant(&app, client, &headers, &token).await?;
    let is_known = |stored: &_| app.cookie_names.is_known_browser(&headers, stored);
    match app.services.sign_in(applicant, is_known, credentials.forfeit == Some(true)).await {
        Ok(password) => Ok(credentials.welcome(cookies, token, &password)),
        Err(it) if it.code == Code::WrongPassword => {
            Err(ProblemJson::new(StatusCode::UNAUTHORIZED, it))
        }
        Err(problem) => Err(problem.into()),
    }
}

/// Sign out
#[utoipa::path(delete, path = "/sessions/current", tag = "accounts",
    responses((status = NO_CONTENT, description = "The token has ended, and its sockets too.")))]
pub async fn sign_out(
    State(app): State<Shared>,
    cookies: SetCookies,
    caller: Session,
) -> Result<(StatusCode, CookieHeaders, ())> {
    app.services.store.end_session(caller.token).await?;
    Ok((StatusCode::NO_CONTENT, cookies.sign_out().headers(), ()))
}
