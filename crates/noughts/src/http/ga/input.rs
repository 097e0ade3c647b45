//! Reads what clients send. JSON and both kinds of form all come out as the same JSON value.

use std::borrow::Cow;
use std::collections::BTreeMap;

use axum::body::Bytes;
use axum::extract::Request;
use axum::http::HeaderMap;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use futures_util::stream;
use percent_encoding::percent_decode;
use serde_json::{Map, Value};
use url::form_urlencoded;

use crate::http::ga::error::{Error, Result};
use crate::http::input::read_body;
use crate::store::records::token::{Token, TokenHash};

/// `Token token=T`, `Token token="T"` or `Bearer T`.
pub fn header_token(headers: &HeaderMap) -> Option<TokenHash> {
    let (scheme, rest) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    let is = |text: &str, word| text.trim().eq_ignore_ascii_case(word);
    match rest.split_once('=') {
        Some((name, text)) if is(scheme, "token") && is(name, "token") => Some(token(text)),
        _ => is(scheme, "bearer").then(|| token(rest)),
    }
}

pub fn token(text: &str) -> TokenHash {
    Token(text.trim().trim_matches('"').to_owned()).hash()
}

/// The query string. It may hold a token, so it must never be logged.
pub struct Query<'a>(pub &'a str);

impl Query<'_> {
    pub fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        let pairs = form_urlencoded::parse(self.0.as_bytes());
        pairs.filter(|(key, _)| key == name).last().map(|(_, value)| value)
    }
}

pub struct Body {
    bytes: Bytes,
    multipart_boundary: Option<String>,
}

/// A name that comes twice keeps its last value.
type Form = BTreeMap<String, String>;

impl Body {
    pub async fn read(request: Request) -> Result<Body> {
        let label = request.headers().get(CONTENT_TYPE).and_then(|label| label.to_str().ok());
        let multipart_boundary = label.and_then(|label| multer::parse_boundary(label).ok());
        Ok(Body { bytes: read_body(request).await?, multipart_boundary })
    }

    /// One field of the top level, or null if it was not sent. `keys` are those read from it.
    pub async fn field(self, name: &str, keys: &[&str]) -> Result<Value> {
        let fields = self.parse(name, keys).await;
        Ok(fields.ok_or(Error::bad("The body cannot be read."))?.remove(name).unwrap_or_default())
    }

    /// Clients often mislabel a body, so only the label for multipart is believed.
    async fn parse(self, field: &str, keys: &[&str]) -> Option<Map<String, Value>> {
        let bytes = self.bytes.trim_ascii();
        match self.multipart_boundary {
            _ if bytes.is_empty() => Some(Map::new()),
            Some(boundary) => nest(multipart(self.bytes, boundary).await?, field, keys),
            None if bytes.starts_with(b"{") => serde_json::from_slice(bytes).ok(),
            None => nest(url_encoded(bytes)?, field, keys),
        }
    }
}

fn url_encoded(bytes: &[u8]) -> Option<Form> {
    // The parser would replace what is not UTF-8, and so make different passwords equal.
    percent_decode(bytes).decode_utf8().ok()?;
    Some(form_urlencoded::parse(bytes).into_owned().collect())
}

async fn multipart(bytes: Bytes, boundary: String) -> Option<Form> {
    let mut parts = multer::Multipart::new(stream::iter([Ok::<_, !>(bytes)]), boundary);
    let mut form = Form::new();
    while let Some(part) = parts.next_field().await.ok()? {
        let name = percent_decode(part.name()?.as_bytes()).decode_utf8_lossy().into_owned();
        if part.file_name().is_none() {
            form.insert(name, String::from_utf8(part.bytes().await.ok()?.into()).ok()?);
        }
    }
    Some(form)
}

/// Turns `game[cell][index]` into `game.cell.index`. Names that nobody reads cannot spoil it.
fn nest(mut form: Form, field: &str, keys: &[&str]) -> Option<Map<String, Value>> {
    form.retain(|name, _| {
        let mut path = name.split(['[', ']']);
        path.next() == Some(field) && path.next().is_none_or(|key| keys.contains(&key))
    });
    let encoded = form_urlencoded::Serializer::new(String::new()).extend_pairs(form).finish();
    serde_qs::Config::new().use_form_encoding(true).deserialize_str(&encoded).ok()
}

/// A string, or the text of a number or boolean.
pub fn text(value: &Value) -> Option<Cow<'_, str>> {
    match value {
        Value::String(text) => Some(text.into()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string().into()),
        _ => None,
    }
}

/// Anything but these four counts as not sent.
pub fn boolean(text: Cow<str>) -> Option<bool> {
    match &*text {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ => None,
    }
}

/// Whether this is one of the ways that clients have of sending nothing.
pub fn is_empty(value: &Value) -> bool {
    value.is_null()
        || value.as_str().is_some_and(str::is_empty)
        || value.as_array().is_some_and(Vec::is_empty)
        || value.as_object().is_some_and(Map::is_empty)
}
