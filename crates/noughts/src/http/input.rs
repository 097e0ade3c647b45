//! Extractors that refuse bad input with a [`Problem`] that names the cause.

use std::error::Error;
use std::str::FromStr;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::{Code, Problem, Result, words};
use crate::limits::{BODY_BYTES, READ_TIME};

/// Windows programs put this at the start of a file.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A JSON object in the body, whatever the `Content-Type` says.
pub struct Input<T>(pub T);

/// Like [`Input`], but no body, or `null`, is as good as `{}`.
pub struct OptionalInput<T>(pub T);

/// The query string. A parameter with no value counts as not sent.
pub struct Params<T>(pub T);

/// The `{id}` of the path. One that is malformed names nothing, so the answer is 404.
pub struct Id<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Input<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        parse_json(&read_body(request).await?).map(Input)
    }
}

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for OptionalInput<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let body = read_body(request).await?;
        parse_json(if matches!(body.trim_ascii(), b"" | b"null") { b"{}" } else { &body })
            .map(OptionalInput)
    }
}

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let pairs = parts.uri.query().unwrap_or_default().split('&');
        let sent = pairs.filter_map(|pair| pair.split_once('=')).filter(|(_, it)| !it.is_empty());
        let sent = sent.map(|(field, value)| format!("{field}={}", words::plain(field, value)));
        let uri = format!("/?{}", sent.collect::<Vec<_>>().join("&"));
        let params = Query::try_from_uri(&uri.parse().expect("it is part of a valid address"));
        params.map(|Query(params)| Params(params)).map_err(|refusal| {
            let cause = refusal.source().map(ToString::to_string).unwrap_or_default();
            match cause.split_once(": ") {
                Some((field, cause)) => {
                    Problem::malformed(format!("“{field}” is not right: {cause}.")).in_field(field)
                }
                None => Problem::malformed(format!("The query is not right: {cause}.")),
            }
        })
    }
}

impl<T: FromStr<Err: Into<Problem>>, S: Send + Sync> FromRequestParts<S> for Id<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = Path::<String>::from_request_parts(parts, state).await;
        path.map_or(String::new(), |Path(id)| id).parse().map(Id).map_err(Into::into)
    }
}

pub async fn read_body(request: Request) -> Result<Bytes> {
    match timeout(READ_TIME, Bytes::from_request(request, &())).await {
        Ok(Ok(body)) => Ok(body.slice_ref(body.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&body))),
        Ok(Err(refusal)) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(Problem::new(
            refusal.status(),
            Code::TooLarge,
            format!("The request is too large. The limit is {BODY_BYTES} bytes."),
        )),
        Ok(Err(_)) => Err(Problem::malformed("The request was cut short.")),
        Err(_) => Err(Problem::new(
            StatusCode::REQUEST_TIMEOUT,
            Code::TooSlow,
            "The request came too slowly.",
        )),
    }
}

pub fn parse_json<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    // Serde would also read a struct from an array.
    if !json.trim_ascii_start().starts_with(b"{") {
        return Err(Problem::malformed("The request must be a JSON object."));
    }
    serde_json::from_slice(json).or_else(|error| {
        // Only a request that has an unknown word pays for being read again.
        if error.to_string().starts_with("unknown variant")
            && let Ok(mut tree) = serde_json::from_slice(json)
        {
            words::make_plain(&mut tree);
            let json = tree.to_string().into_bytes();
            return serde_json::from_slice(&json).map_err(|error| explain::<T>(&json, error));
        }
        Err(explain::<T>(json, error))
    })
}

fn explain<T: DeserializeOwned>(json: &[u8], error: serde_json::Error) -> Problem {
    if !error.is_data() {
        return Problem::malformed(format!("The request is not valid JSON: {error}."));
    }
    let cause = error.to_string();
    let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
    let field = field_at_fault::<T>(json, cause);
    let problem = Problem::invalid(match &field {
        // The game's own types refuse in whole sentences, and serde in fragments.
        _ if cause.ends_with('.') => cause.to_owned(),
        Some(field) => format!("“{field}” is not right: {cause}."),
        None => format!("The request is not right: {cause}."),
    });
    field.into_iter().fold(problem, Problem::in_field)
}

/// Reads again, keeping track of the path this time, which good input need not pay for.
fn field_at_fault<T: DeserializeOwned>(json: &[u8], cause: &str) -> Option<String> {
    let reader = &mut serde_json::Deserializer::from_slice(json);
    let error = serde_path_to_error::deserialize::<_, T>(reader).err()?;
    let missing = || Some(cause.strip_prefix("missing field `")?.strip_suffix('`')?.to_owned());
    error.path().iter().next().map(ToString::to_string).or_else(missing)
}

/// Refuses text that is too long, or holds a control character such as NUL.
pub fn plain_text(what: &str, text: &str, most_characters: usize) -> Result<()> {
    if text.chars().count() > most_characters {
        Err(Problem::invalid(format!("{what} can have at most {most_characters} characters.")))
    } else if text.contains(char::is_control) {
        Err(Problem::invalid(format!("{what} cannot hold control characters, such as NUL or tab.")))
    } else {
        Ok(())
    }
}
