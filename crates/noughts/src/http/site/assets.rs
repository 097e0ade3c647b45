//! Every asset's URL holds a digest of the whole release, so it can be cached for good,
//! and a page can only ever load files of its own release.

use axum::extract::Path;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Response};

pub const RELEASE: &str = env!("NOUGHTS_RELEASE");
pub const STYLE: &str = "style.css";
pub const ICON: &str = "app.svg";

/// Made by `build.rs`.
pub const ALL: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub struct Asset {
    pub name: &'static str,
    pub plain: &'static [u8],
    gzip: &'static [u8],
    brotli: &'static [u8],
}

impl Asset {
    pub fn media_type(&self) -> &'static str {
        mime_guess::from_path(self.name).first_raw().unwrap_or("application/octet-stream")
    }
}

pub fn find(name: &str) -> Option<&'static Asset> {
    ALL.iter().find(|asset| asset.name == name)
}

/// Relative to the page, so that it holds under any path prefix.
pub fn url(name: &str) -> String {
    format!("assets/{RELEASE}/{name}")
}

pub async fn serve(Path((release, name)): Path<(String, String)>, request: HeaderMap) -> Response {
    let Some(asset) = find(&name).filter(|_| release == RELEASE) else {
        return (StatusCode::NOT_FOUND, [(CACHE_CONTROL, "no-store")]).into_response();
    };
    let accepted = request.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or("");
    let compressed = [("br", asset.brotli), ("gzip", asset.gzip)]
        .into_iter()
        .find(|(name, _)| accepted.split(',').any(|offer| offers(offer, name)));
    let headers = [
        (CONTENT_TYPE, asset.media_type()),
        (CACHE_CONTROL, "max-age=31536000, immutable"),
        (VARY, "accept-encoding"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let encoding = AppendHeaders(compressed.map(|(name, _)| (CONTENT_ENCODING, name)));
    (headers, encoding, compressed.map_or(asset.plain, |(_, bytes)| bytes)).into_response()
}

/// Whether one item of `Accept-Encoding`, such as `gzip;q=0.5`, allows `encoding`.
fn offers(item: &str, encoding: &str) -> bool {
    let (name, weight) = item.split_once(';').unwrap_or((item, ""));
    let is_ruled_out = weight.split_once('=').is_some_and(|(_, q)| q.trim().parse() == Ok(0.0));
    name.trim().eq_ignore_ascii_case(encoding) && !is_ruled_out
}
