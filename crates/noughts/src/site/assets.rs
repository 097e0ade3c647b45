//! Every asset's URL holds a digest of the whole release, so it can be cached for good,
//! and a page can only ever load files of its own release.

use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Response};

pub const RELEASE: &str = env!("NOUGHTS_RELEASE");
pub const WASM: &str = "wasm/noughts_bg.wasm";
pub const BINDINGS: &str = "wasm/noughts.js";
pub const MAIN: &str = "js/start.js";
pub const WORKER: &str = "js/worker.js";
pub const STYLE: &str = "style.css";
pub const ICON: &str = "icons/app.svg";

/// Made by `build.rs`.
const ALL: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub struct Asset {
    pub path: &'static str,
    pub plain: &'static [u8],
    gzip: &'static [u8],
    brotli: &'static [u8],
}

impl Asset {
    pub fn media_type(&self) -> &'static str {
        mime_guess::from_path(self.path).first_raw().unwrap_or("application/octet-stream")
    }

    pub fn is_script(&self) -> bool {
        self.path.ends_with(".js")
    }
}

pub fn find(path: &str) -> Option<&'static Asset> {
    ALL.iter().find(|asset| asset.path == path)
}

/// Relative to the page, so that it holds under any path prefix.
pub fn url(path: &str) -> String {
    format!("assets/{RELEASE}/{path}")
}

/// All that can be of use without a server. The screens that need one are fetched when opened.
pub fn needed_offline() -> impl Iterator<Item = &'static Asset> {
    const NEED_A_SERVER: [&str; 3] = ["js/account/", "js/online/", "icons/app-"];
    ALL.iter().filter(|asset| !NEED_A_SERVER.iter().any(|prefix| asset.path.starts_with(prefix)))
}

/// [`MAIN`] and all that it imports, which the page asks for together rather than level by level.
pub static FIRST_MODULES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut modules = vec![BINDINGS, MAIN];
    let mut unread = vec![MAIN];
    while let Some(importer) = unread.pop().and_then(find) {
        let source = String::from_utf8_lossy(importer.plain);
        for Asset { path, .. } in ALL {
            let Some(file) = path.strip_prefix("js/") else { continue };
            if source.contains(&format!("from\"./{file}\";")) && !modules.contains(path) {
                modules.push(path);
                unread.push(path);
            }
        }
    }
    modules
});

pub async fn serve(Path((release, path)): Path<(String, String)>, request: HeaderMap) -> Response {
    let Some(asset) = find(&path).filter(|_| release == RELEASE) else {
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
