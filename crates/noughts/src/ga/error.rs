use axum::http::StatusCode;
use axum::http::header::{HeaderValue, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::{Refusal, json};
use crate::http::Problem;
use crate::storage;
use crate::throttle::Wait;

pub type Result<T> = std::result::Result<T, Error>;

/// Clients put the message into their pages as HTML, so it never holds anything from the request.
pub struct Error {
    status: StatusCode,
    message: &'static str,
    retry_seconds: Option<u64>,
}

impl Error {
    pub const SIGNED_OUT: Error = Error::new(StatusCode::UNAUTHORIZED, "You are not signed in.");
    pub const UNAVAILABLE: Error = Error {
        retry_seconds: Some(5),
        ..Error::new(StatusCode::SERVICE_UNAVAILABLE, "The server cannot do that just now.")
    };
    pub const FULL: Error = Error { message: "The server is full.", ..Error::UNAVAILABLE };

    pub const fn new(status: StatusCode, message: &'static str) -> Error {
        Error { status, message, retry_seconds: None }
    }

    pub const fn bad(message: &'static str) -> Error {
        Error::new(StatusCode::BAD_REQUEST, message)
    }

    /// A limit on a count, which waiting alone may not lift.
    pub const fn quota(message: &'static str) -> Error {
        Error { status: StatusCode::TOO_MANY_REQUESTS, message, retry_seconds: Some(60) }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let body = json!({"message": self.message, "error": {"message": self.message}});
        let mut response = json::answer(self.status, &body);
        if let Some(seconds) = self.retry_seconds {
            response.headers_mut().insert(RETRY_AFTER, seconds.into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        match refusal {
            Refusal::NoSuchGame => Error::new(StatusCode::NOT_FOUND, "There is no such game."),
            Refusal::OwnGame => Error::bad("You cannot join your own game."),
            Refusal::Full => Error::bad("That game already has two players."),
            Refusal::Finished => Error::bad("That game is over."),
            Refusal::NotPlain => {
                Error::bad("The second player may write only up to 16 letters, digits or emoji.")
            }
            Refusal::TooManyGames => Error::quota("This account has too many games."),
        }
    }
}

/// For the parts that are shared with the native API.
impl From<Problem> for Error {
    fn from(problem: Problem) -> Error {
        let message = match problem.status() {
            StatusCode::BAD_REQUEST => "The request was cut short.",
            StatusCode::REQUEST_TIMEOUT => "The request came too slowly.",
            StatusCode::PAYLOAD_TOO_LARGE => "The request is larger than 16 KiB.",
            StatusCode::TOO_MANY_REQUESTS => "There have been too many attempts, so please wait.",
            _ => Error::UNAVAILABLE.message,
        };
        Error { status: problem.status(), message, retry_seconds: problem.retry_seconds() }
    }
}

impl From<Wait> for Error {
    fn from(wait: Wait) -> Error {
        Problem::too_many("attempts", wait).into()
    }
}

impl From<storage::Error> for Error {
    fn from(error: storage::Error) -> Error {
        Problem::from(error).into()
    }
}
