use std::sync::LazyLock;

use axum::Router;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, COOKIE, ETAG, IF_NONE_MATCH,
    REFERRER_POLICY, VARY,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use base64::prelude::{BASE64_STANDARD, Engine};
use noughts_view::Words;
use serde_json::json;
use sha2::{Digest, Sha256};
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

use crate::http::app::Shared;
use crate::http::network::BaseUrl;
use crate::http::site::assets::{self, RELEASE};
use crate::http::site::language::Language;
use crate::http::site::page::{self, Page};

pub fn router() -> Router<Shared> {
    Router::new()
        .route("/", get(home))
        .route("/service-worker.js", get(service_worker))
        .route("/manifest.webmanifest", get(manifest))
        // One step above Brotli's default here makes the page 6% smaller in about the same time.
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(5)))
        .route("/assets/{release}/{name}", get(assets::serve))
}

async fn home(uri: Uri, base: BaseUrl, request: HeaderMap) -> Response {
    static POLICY: LazyLock<String> = LazyLock::new(|| {
        let early_script = BASE64_STANDARD.encode(Sha256::digest(page::EARLY_SCRIPT));
        format!(
            "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{early_script}'; \
             style-src 'self'; img-src 'self' data:; connect-src 'self'; manifest-src 'self'; \
             base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
    });
    let has_cookie = request.contains_key(COOKIE);
    let parameter = |name| {
        let mut query = url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
        query.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    };
    let language = Language::of_request(parameter("lang"), &request);
    let version = format!("W/\"{RELEASE}-{}-{has_cookie}\"", language.tag);
    let headers = [
        (CONTENT_SECURITY_POLICY, POLICY.as_str()),
        (REFERRER_POLICY, "same-origin"),
        (CACHE_CONTROL, "no-cache"),
        (VARY, "accept-language"),
        (ETAG, &version),
    ];
    if request.get(IF_NONE_MATCH).is_some_and(|known| known == &version) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let (head, is_invitation) =
        (page::served_head(language, &base), parameter("t").or(parameter("r")).is_some());
    let page = Page { language, head, is_invitation, has_server: true, has_cookie };
    (headers, Html(page.draw().into_string())).into_response()
}

async fn service_worker() -> impl IntoResponse {
    let code = include_str!("../../../web/built/service-worker.js");
    let script = format!("const RELEASE = {RELEASE:?};\n{code}");
    ([(CONTENT_TYPE, "text/javascript"), (CACHE_CONTROL, "no-cache")], script)
}

async fn manifest(request: HeaderMap) -> impl IntoResponse {
    let icon = |size: u32| {
        json!({
            "src": assets::url(&format!("app-{size}.png")),
            "sizes": format!("{size}x{size}"),
            "type": "image/png",
            "purpose": "any maskable",
        })
    };
    let language = Language::of_request(None, &request);
    let manifest = json!({
        "name": "noughts",
        "description": Words(language).say("title.description"),
        "lang": language.tag,
        "start_url": ".",
        "display": "standalone",
        "background_color": page::LIGHT_PAPER,
        "theme_color": page::LIGHT_PAPER,
        "icons": [icon(192), icon(512)],
    });
    (
        [(CONTENT_TYPE, "application/manifest+json"), (CACHE_CONTROL, "no-cache")],
        manifest.to_string(),
    )
}
