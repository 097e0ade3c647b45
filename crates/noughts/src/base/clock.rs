use std::time::Duration;

pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// A moment as it is stored, which both databases hold alike.
pub type Micros = noughts_table::time::Micros;

pub fn now() -> Micros {
    jiff::Timestamp::now().as_microsecond()
}

pub fn ago(span: Duration) -> Micros {
    now() - span.as_micros() as Micros
}

pub fn ahead(span: Duration) -> Micros {
    now() + span.as_micros() as Micros
}

pub fn rfc3339(moment: Micros) -> String {
    format!("{:.3}", jiff::Timestamp::from_microsecond(moment).unwrap_or_default())
}
