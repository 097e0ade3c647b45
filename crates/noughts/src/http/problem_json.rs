//! A problem as HTTP gives it (RFC 9457).

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, HeaderValue, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::services::code::Code;
use crate::services::problem::Problem;

pub const PROBLEM_TYPE: &str = "application/problem+json";

/// Why a request was refused.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct ProblemJson {
    status: u16,
    title: &'static str,
    #[serde(flatten)]
    #[schema(inline)]
    problem: Problem,
}

impl ProblemJson {
    /// For the few codes that go with more than one status.
    pub fn new(status: StatusCode, problem: Problem) -> ProblemJson {
        let title = status.canonical_reason().unwrap_or_default();
        ProblemJson { status: status.as_u16(), title, problem }
    }
}

impl From<Problem> for ProblemJson {
    fn from(problem: Problem) -> ProblemJson {
        ProblemJson::new(status_of(problem.code), problem)
    }
}

pub fn status_of(code: Code) -> StatusCode {
    use Code::*;
    match code {
        Malformed | NotASocket => StatusCode::BAD_REQUEST,
        SignedOut => StatusCode::UNAUTHORIZED,
        CrossSite | WrongPassword | NoPassword | HistoryFull | Spectator | NotHost | RoomLocked
        | NoBots => StatusCode::FORBIDDEN,
        NoSuchRoute | NoSuchGame | NoSuchTable | NoSuchRoom | NoSuchMember => StatusCode::NOT_FOUND,
        WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        TooSlow => StatusCode::REQUEST_TIMEOUT,
        NameTaken | WouldForfeit | WrongAccount | Stale | WrongRound | TableFull
        | AlreadySeated | Waiting | PlayerLeft | NotYourTurn | RoundInProgress | NothingToUndo
        | AlreadyAsked | NotAsked | SameSymbol | TooManyOffers | TooSoon | TooLate | InRoom
        | WrongStatus | RoomFull => StatusCode::CONFLICT,
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Invalid | GameOver | OffBoard | SquareTaken | ClosedBoard | WrongBoard => {
            StatusCode::UNPROCESSABLE_ENTITY
        }
        TooManyRequests | TooManyTables | TooManySockets | TooManySpectators => {
            StatusCode::TOO_MANY_REQUESTS
        }
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}

impl IntoResponse for ProblemJson {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).expect("it came from a status");
        let mut response = (status, Json(&self)).into_response();
        let headers = response.headers_mut();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static(PROBLEM_TYPE));
        if let Some(seconds) = self.problem.retry_seconds {
            headers.insert(RETRY_AFTER, seconds.into());
        }
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        ProblemJson::from(self).into_response()
    }
}
