//! Serves the site under a path prefix, whether or not the proxy has taken the prefix off.

use axum::Router;
use axum::extract::Request;
use axum::response::{IntoResponse, Redirect};
use tower::ServiceExt;

/// A prefix that began like one of the site's own paths could not be told from it.
pub const RESERVED: [&str; 3] = ["api", "assets", "ga"];

pub fn also_under(prefix: &str, site: Router) -> Router {
    if prefix.is_empty() {
        return site;
    }
    let prefix = prefix.to_owned();
    Router::new().fallback(async move |mut request: Request| {
        let target = request.uri().path_and_query().map_or("", |target| target.as_str());
        match target.strip_prefix(&prefix) {
            // The page's addresses are relative, so they need the final slash.
            Some(query) if query.is_empty() || query.starts_with('?') => {
                return Redirect::temporary(&format!("{prefix}/{query}")).into_response();
            }
            Some(rest) if rest.starts_with('/') => {
                *request.uri_mut() = rest.parse().expect("it is the end of a valid path");
            }
            _ => {}
        }
        site.oneshot(request).await.into_response()
    })
}
