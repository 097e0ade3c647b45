//! Completes the description that the routes generate with what they all have in common.

use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::routing::{MethodRouter, get};
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, ResponseBuilder, Server};

use crate::http::app::{App, Shared};
use crate::http::problem_json::{PROBLEM_TYPE, ProblemJson};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "noughts", description = "Accounts, game history, online tables and rooms."),
    components(schemas(ProblemJson)),
    security(("token" = []), ("cookie" = []))
)]
pub struct Outline;

/// Serves the description.
pub fn route(mut api: OpenApi, app: &App) -> MethodRouter<Shared> {
    let (prefix, cookie) = (app.network.prefix(), &app.cookie_names.sign_in);
    api.servers = (!prefix.is_empty()).then(|| vec![Server::new(prefix)]);
    api.components.get_or_insert_default().add_security_schemes_from_iter([
        ("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer))),
        ("cookie", SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new(cookie)))),
    ]);
    for path in api.paths.paths.values_mut() {
        let methods = [&mut path.get, &mut path.post, &mut path.put, &mut path.delete];
        for operation in methods.into_iter().flatten() {
            for (status, description) in [
                ("4XX", "Refused, and nothing has changed."),
                ("503", "The server is busy or its database has failed. Try again."),
            ] {
                let problem = Content::new(Some(Ref::from_schema_name("Problem")));
                let response = ResponseBuilder::new().description(description);
                let response = response.content(PROBLEM_TYPE, problem);
                operation.responses.responses.insert(status.into(), response.into());
            }
        }
    }
    let json = Bytes::from(api.to_json().expect("the description is plain data"));
    get(([(CONTENT_TYPE, "application/json")], json))
}
