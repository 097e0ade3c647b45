use std::time::Duration;

use noughts_table::Refusal;
use serde::Serialize;
use utoipa::ToSchema;

use crate::base::throttle::Wait;
use crate::services::code::{Code, Reason};
use crate::store::error::Error;
use crate::store::records::game_id::NotAGameId;
use crate::store::records::name::BadName;
use crate::store::records::room_id::NoSuchRoom;
use crate::store::records::table_id::NoSuchTable;

pub type Result<T> = std::result::Result<T, Problem>;

/// Why something was refused.
#[derive(Debug, Serialize, ToSchema, thiserror::Error)]
#[error("{detail}")]
#[schema(as = Cause)]
pub struct Problem {
    pub code: Code,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Reason>,
    /// A whole sentence in English, fit to show to a player.
    detail: String,
    /// The input at fault, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    #[serde(skip)]
    pub retry_seconds: Option<u64>,
}

impl Problem {
    pub fn new(code: Code, detail: impl ToString) -> Problem {
        Problem { code, reason: None, detail: detail.to_string(), field: None, retry_seconds: None }
    }

    pub fn malformed(detail: impl ToString) -> Problem {
        Problem::new(Code::Malformed, detail)
    }

    pub fn invalid(detail: impl ToString) -> Problem {
        Problem::new(Code::Invalid, detail)
    }

    pub fn signed_out() -> Problem {
        Problem::new(Code::SignedOut, "You are not signed in, or your sign-in has ended.")
    }

    pub fn unavailable(detail: impl ToString) -> Problem {
        Problem { retry_seconds: Some(5), ..Problem::new(Code::Unavailable, detail) }
    }

    /// A limit on rate. `things` completes "There have been too many …".
    pub fn too_many(things: &str, Wait(wait): Wait) -> Problem {
        let seconds = wait.max(Duration::from_secs(1)).as_secs_f64().ceil() as u64;
        let when = if seconds == 1 { "a moment".into() } else { format!("{seconds} seconds") };
        let detail = format!("There have been too many {things}. Please try again in {when}.");
        Problem { retry_seconds: Some(seconds), ..Problem::new(Code::TooManyRequests, detail) }
    }

    pub fn because(self, reason: Reason) -> Problem {
        Problem { reason: Some(reason), ..self }
    }

    pub fn in_field(self, field: impl ToString) -> Problem {
        Problem { field: Some(field.to_string()), ..self }
    }
}

/// The host's log gets the database's own words. The caller does not.
impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        tracing::error!(%error, "The database failed");
        if error.is_disk_full() {
            let detail =
                "The server's disk is full, so that was not saved. Please try again later.";
            return Problem::unavailable(detail).because(Reason::DiskFull);
        }
        Problem::unavailable(
            "The server cannot use its database just now. Please try again in a moment.",
        )
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        let reason = (refusal == Refusal::EmptyName).then_some(Reason::EmptyName);
        Problem { reason, ..Problem::new(Code::from(&refusal), refusal) }
    }
}

impl From<BadName> for Problem {
    fn from(error: BadName) -> Problem {
        let reason = match error {
            BadName::Empty => Reason::EmptyName,
            BadName::Long => Reason::LongName,
            BadName::Control => Reason::ControlInName,
        };
        Problem::invalid(error).in_field("name").because(reason)
    }
}

impl From<NotAGameId> for Problem {
    fn from(error: NotAGameId) -> Problem {
        Problem::new(Code::NoSuchGame, error).because(Reason::NotAGameId)
    }
}

impl From<NoSuchRoom> for Problem {
    fn from(error: NoSuchRoom) -> Problem {
        Problem::new(Code::NoSuchRoom, error)
    }
}

impl From<NoSuchTable> for Problem {
    fn from(error: NoSuchTable) -> Problem {
        Problem::new(Code::NoSuchTable, error)
    }
}
