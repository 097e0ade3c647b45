//! Time controls to choose from, and the place where a clock shows.

use maud::{Html, html};
use noughts_table::online::TimeControl;

use crate::Words;

/// Each with its form in the API.
const PRESETS: [(&str, TimeControl); 4] = [
    (r#"{"move_seconds":10}"#, TimeControl::EachMove { seconds: 10 }),
    (r#"{"move_seconds":30}"#, TimeControl::EachMove { seconds: 30 }),
    (r#"{"seconds":60,"increment":2}"#, TimeControl::Bank { seconds: 60, increment: 2 }),
    (r#"{"seconds":300,"increment":3}"#, TimeControl::Bank { seconds: 300, increment: 3 }),
];

/// Options for a choice. The first, with this label, is to name no clock.
pub fn presets(words: Words, none: &str) -> Vec<(&'static str, Html)> {
    let presets = PRESETS.map(|(value, control)| (value, describe(words, control)));
    [("null", words.fill(none, &[]))].into_iter().chain(presets).collect()
}

/// The value of the option for this control.
pub fn preset_of(control: Option<TimeControl>) -> &'static str {
    let preset = PRESETS.iter().find(|(_, preset)| Some(*preset) == control);
    preset.map_or(if control.is_none() { "null" } else { "" }, |(value, _)| value)
}

pub fn describe(words: Words, control: TimeControl) -> Html {
    match control {
        TimeControl::EachMove { seconds } => {
            words.fill("clock.each_move", &[("seconds", &seconds)])
        }
        TimeControl::Bank { seconds, increment } => {
            let time = format!("{}:{:02}", seconds / 60, seconds % 60);
            words.fill("clock.bank", &[("time", &time), ("seconds", &increment)])
        }
    }
}

/// The page's script writes the time into it.
pub fn dial(name: &str) -> Html {
    html! { span.clock role="timer" dir="ltr" data-clock=(name) data-keep {} }
}
