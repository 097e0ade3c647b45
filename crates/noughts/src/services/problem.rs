use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, HeaderValue, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::Code;
use crate::storage;
use crate::throttle::Wait;

pub type Result<T> = std::result::Result<T, Problem>;

/// Why a request was refused (RFC 9457).
#[derive(Debug, Serialize, ToSchema, thiserror::Error)]
#[error("{detail}")]
pub struct Problem {
    status: u16,
    title: &'static str,
    code: Code,
    /// A whole sentence, fit to show to a player.
    detail: String,
    /// The input at fault, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    #[serde(skip)]
    retry_seconds: Option<u64>,
}

impl Problem {
    pub const MEDIA_TYPE: &str = "application/problem+json";

    pub fn new(status: StatusCode, code: Code, detail: impl ToString) -> Problem {
        Problem {
            status: status.as_u16(),
            title: status.canonical_reason().unwrap_or_default(),
            code,
            detail: detail.to_string(),
            field: None,
            retry_seconds: None,
        }
    }

    pub fn malformed(detail: impl ToString) -> Problem {
        Problem::new(StatusCode::BAD_REQUEST, Code::Malformed, detail)
    }

    pub fn invalid(detail: impl ToString) -> Problem {
        Problem::new(StatusCode::UNPROCESSABLE_ENTITY, Code::Invalid, detail)
    }

    pub fn forbidden(code: Code, detail: impl ToString) -> Problem {
        Problem::new(StatusCode::FORBIDDEN, code, detail)
    }

    pub fn not_found(code: Code, detail: impl ToString) -> Problem {
        Problem::new(StatusCode::NOT_FOUND, code, detail)
    }

    pub fn conflict(code: Code, detail: impl ToString) -> Problem {
        Problem::new(StatusCode::CONFLICT, code, detail)
    }

    pub fn signed_out() -> Problem {
        let detail = "You are not signed in, or your sign-in has ended.";
        Problem::new(StatusCode::UNAUTHORIZED, Code::SignedOut, detail)
    }

    pub fn unavailable(detail: impl ToString) -> Problem {
        let problem = Problem::new(StatusCode::SERVICE_UNAVAILABLE, Code::Unavailable, detail);
        Problem { retry_seconds: Some(5), ..problem }
    }

    /// A limit on rate. `things` completes "There have been too many …".
    pub fn too_many(things: &str, Wait(wait): Wait) -> Problem {
        let seconds = wait.max(Duration::from_secs(1)).as_secs_f64().ceil() as u64;
        let when = if seconds == 1 { "a moment".into() } else { format!("{seconds} seconds") };
        let detail = format!("There have been too many {things}. Please try again in {when}.");
        let problem = Problem::new(StatusCode::TOO_MANY_REQUESTS, Code::TooManyRequests, detail);
        Problem { retry_seconds: Some(seconds), ..problem }
    }

    pub fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.status).expect("it came from a status")
    }

    pub fn retry_seconds(&self) -> Option<u64> {
        self.retry_seconds
    }

    pub fn in_field(self, field: impl ToString) -> Problem {
        Problem { field: Some(field.to_string()), ..self }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = self.status();
        let mut response = (status, Json(&self)).into_response();
        let headers = response.headers_mut();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static(Problem::MEDIA_TYPE));
        if let Some(seconds) = self.retry_seconds {
            headers.insert(RETRY_AFTER, seconds.into());
        }
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

/// The host's log gets the database's own words. The caller does not.
impl From<storage::Error> for Problem {
    fn from(error: storage::Error) -> Problem {
        tracing::error!(%error, "The database failed");
        Problem::unavailable(if error.is_disk_full() {
            "The server's disk is full, so that was not saved. Please try again later."
        } else {
            "The server cannot use its database just now. Please try again in a moment."
        })
    }
}
