//! The two players' time in a round.

use noughts_engine::{BySide, Side};
use serde::{Deserialize, Serialize};

use crate::time::{Micros, SECOND, millis};

/// So much of each turn is put down to the network.
const GRACE: Micros = 300_000;
const MOST_SECONDS: u32 = 24 * 60 * 60;

/// A bank of `seconds`, with an `increment` after each move, or else `move_seconds` for each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(expecting = "an object with `seconds` or `move_seconds`")]
pub struct TimeFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    increment: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_seconds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "TimeFields", into = "TimeFields")]
pub enum TimeControl {
    Bank { seconds: u32, increment: u32 },
    EachMove { seconds: u32 },
}

impl TryFrom<TimeFields> for TimeControl {
    type Error = &'static str;

    fn try_from(fields: TimeFields) -> Result<TimeControl, &'static str> {
        match (fields.seconds, fields.increment, fields.move_seconds) {
            (Some(seconds @ 1..=MOST_SECONDS), None | Some(..=MOST_SECONDS), None) => {
                Ok(TimeControl::Bank { seconds, increment: fields.increment.unwrap_or(0) })
            }
            (None, None, Some(seconds @ 1..=MOST_SECONDS)) => Ok(TimeControl::EachMove { seconds }),
            _ => {
                Err("A clock has `seconds` with an optional `increment`, or else `move_seconds`. \
                      Each is at most 86400, and only the increment may be 0.")
            }
        }
    }
}

impl From<TimeControl> for TimeFields {
    fn from(control: TimeControl) -> TimeFields {
        match control {
            TimeControl::Bank { seconds, increment } => TimeFields {
                seconds: Some(seconds),
                increment: Some(increment),
                move_seconds: None,
            },
            TimeControl::EachMove { seconds } => {
                TimeFields { move_seconds: Some(seconds), ..TimeFields::default() }
            }
        }
    }
}

/// A table's clock as the API gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClockFace {
    // These repeat `TimeFields`, since the page's JSON reader cannot read a flattened one.
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    increment: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_seconds: Option<u32>,
    /// As of this message.
    pub left_ms: BySide<u32>,
    /// Whose time is going down. Nobody's is between rounds, or while a room is paused.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub running: Option<Side>,
}

impl ClockFace {
    pub fn control(&self) -> Option<TimeControl> {
        let ClockFace { seconds, increment, move_seconds, .. } = *self;
        TimeFields { seconds, increment, move_seconds }.try_into().ok()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock {
    control: TimeControl,
    /// As of when the running side's turn began.
    left: BySide<Micros>,
    /// Whose time is going down, and since when.
    running: Option<(Side, Micros)>,
    pub is_held: bool,
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        let (TimeControl::Bank { seconds, .. } | TimeControl::EachMove { seconds }) = control;
        let left = BySide::from_fn(|_| Micros::from(seconds) * SECOND);
        Clock { control, left, running: None, is_held: false }
    }

    pub fn refill(&mut self) {
        self.left = Clock::new(self.control).left;
    }

    pub fn start(&mut self, turn: Option<Side>, now: Micros) {
        self.running = turn.filter(|_| !self.is_held).map(|side| (side, now));
    }

    pub fn stop(&mut self, now: Micros) {
        if let Some((side, since)) = self.running.take() {
            self.left[side] = (self.left[side] - (now - since - GRACE).max(0)).max(0);
        }
    }

    /// Gives what is due after a move by `mover`, or else after a takeback.
    pub fn top_up(&mut self, mover: Option<Side>) {
        match (self.control, mover) {
            (TimeControl::EachMove { .. }, _) => self.refill(),
            (TimeControl::Bank { increment, .. }, Some(side)) => {
                self.left[side] += Micros::from(increment) * SECOND;
            }
            (TimeControl::Bank { .. }, None) => {}
        }
    }

    /// Whose flag falls next, and when.
    pub fn flag_fall(&self) -> Option<(Side, Micros)> {
        self.running.map(|(side, since)| (side, since + self.left[side] + GRACE))
    }

    pub fn face(&self, now: Micros) -> ClockFace {
        let TimeFields { seconds, increment, move_seconds } = self.control.into();
        let mut left = self.left;
        if let Some((side, since)) = self.running {
            left[side] -= (now - since).max(0);
        }
        let (left_ms, running) =
            (BySide::from_fn(|side| millis(left[side])), self.running.map(|it| it.0));
        ClockFace { seconds, increment, move_seconds, left_ms, running }
    }
}
