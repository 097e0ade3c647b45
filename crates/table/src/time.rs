/// A moment or a span, in microseconds.
pub type Micros = i64;

pub const SECOND: Micros = 1_000_000;

/// Now, by both of the server's clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Since 1970. Things expire by this one.
    pub wall: Micros,
    /// It stands still while the server is down. Games and rooms are timed by this one.
    pub play: Micros,
}

/// For when the server has never been down.
impl From<Micros> for Moment {
    fn from(now: Micros) -> Moment {
        Moment { wall: now, play: now }
    }
}

/// As the API gives a span, which is never below zero.
pub fn millis(span: Micros) -> u32 {
    (span / 1000).clamp(0, u32::MAX.into()) as u32
}
