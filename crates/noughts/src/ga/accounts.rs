//! Signing up, in and out, and changing a password.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::error::{Error, Result};
use super::input::{Body, text};
use super::limits::PASSWORD_BYTES;
use super::{Account, Caller, Email, Realm, json};
use crate::accounts::{Guesser, Password, Token, TokenHash};
use crate::footprint;
use crate::http::Address;

const BAD_EMAIL: Error = Error::bad("The email must have 1 to 254 bytes of text.");
const BAD_PASSWORD: Error = Error::bad("The password must have 1 to 1024 bytes of text.");
const TAKEN: Error = Error::bad("That email is taken.");
const NO_MATCH: Error = Error::new(StatusCode::UNAUTHORIZED, "The email or password is wrong.");
const WRONG_OLD: Error = Error::bad("The old password is wrong.");

pub async fn identify(realm: &Realm, token: Option<TokenHash>) -> Result<Caller> {
    realm.app.store.ga_caller(token.ok_or(Error::SIGNED_OUT)?).await?.ok_or(Error::SIGNED_OUT)
}

pub async fn sign_up(realm: &Realm, from: Address, body: Body) -> Result<Response> {
    let credentials =
        body.field("credentials", &["email", "password", "password_confirmation"]).await?;
    let email = email(&credentials["email"]).ok_or(BAD_EMAIL)?;
    let password = password(&credentials["password"]).ok_or(BAD_PASSWORD)?;
    let confirmation = &credentials["password_confirmation"];
    if !confirmation.is_null() && text(confirmation) != text(&credentials["password"]) {
        return Err(Error::bad("The password and its confirmation differ."));
    }
    if realm.app.store.ga_account(&email).await?.is_some() {
        return Err(TAKEN);
    }
    realm.sign_ups.take(from)?;
    let hash = realm.app.passwords.adopt_any(password, from).await?;
    realm.app.growth.reserve(from, footprint::ga_account(&email.0))?.keep();
    let account = realm.app.store.ga_sign_up(email, hash).await?.ok_or(TAKEN)?;
    Ok(json::answer(StatusCode::CREATED, &json!({"user": json::user(&account)})))
}

pub async fn sign_in(realm: &Realm, from: Address, body: Body) -> Result<Response> {
    let credentials = body.field("credentials", &["email", "password"]).await?;
    let email = email(&credentials["email"]).ok_or(NO_MATCH)?;
    let password = password(&credentials["password"]).ok_or(NO_MATCH)?;
    let account = verify(realm, &email, password, Guesser::Stranger(from), from).await?;
    let account = account.ok_or(NO_MATCH)?;
    realm.app.growth.reserve(from, footprint::SIGN_IN)?.keep();

    let token = Token::generate();
    let mut user = json::user(&account);
    if !realm.app.store.ga_sign_in(account, token.hash()).await? {
        return Err(NO_MATCH);
    }
    user["token"] = token.0.into();
    Ok(json::answer(StatusCode::OK, &json!({"user": user})))
}

pub async fn change_password(
    realm: &Realm,
    from: Address,
    caller: Caller,
    body: Body,
) -> Result<Response> {
    let passwords = body.field("passwords", &["old", "new"]).await?;
    let old = password(&passwords["old"]).ok_or(WRONG_OLD)?;
    let new = password(&passwords["new"]).ok_or(BAD_PASSWORD)?;
    let account = verify(realm, &caller.email, old, Guesser::SignedIn, from).await?;
    let account = account.ok_or(WRONG_OLD)?;

    let hash = realm.app.passwords.adopt_any(new, from).await?;
    if !realm.app.store.ga_change_password(account, hash, caller.token).await? {
        return Err(WRONG_OLD);
    }
    Ok(StatusCode::NO_CONTENT.into_response())
}

pub async fn sign_out(realm: &Realm, caller: Caller) -> Result<Response> {
    realm.app.store.ga_sign_out(caller.token).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

/// The account, if there is one and this is its password.
async fn verify(
    realm: &Realm,
    email: &Email,
    password: Password,
    guesser: Guesser,
    from: Address,
) -> Result<Option<Account>> {
    let account = realm.app.store.ga_account(email).await?;
    let stored = account.as_ref().map(|account| account.password.clone());
    let attempt = realm.guesses.attempt(&email.key(), stored, guesser, from);
    let right = realm.app.passwords.verify(password, attempt).await?;
    Ok(account.filter(|_| right))
}

fn email(sent: &Value) -> Option<Email> {
    Email::parse(&text(sent)?)
}

fn password(sent: &Value) -> Option<Password> {
    let typed = text(sent).filter(|typed| (1..=PASSWORD_BYTES).contains(&typed.len()))?;
    Some(Password::new(&typed, "password"))
}
