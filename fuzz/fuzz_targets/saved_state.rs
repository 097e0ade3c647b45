//! Saved state that can be read can be drawn, played on, saved and read again.
//!
//! The first line is the state, or empty for a new device. Each further line is an action.

#![no_main]

use noughts_table::{Device, view};
use serde::de::DeserializeOwned;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let saved = lines.next().unwrap_or_default();
    let device = if saved.is_empty() { Some(Device::default()) } else { read(saved) };
    let Some(mut device) = device else { return };
    draw_and_save(&device);
    for (action, seed) in lines.filter_map(read).zip(0..) {
        let before = device.clone();
        if device.apply(action, seed).is_err() {
            assert_eq!(device, before, "a refusal changes nothing");
        }
    }
    draw_and_save(&device);
});

fn draw_and_save(device: &Device) {
    for draw in [view::device, view::settings, view::profile, view::boards, view::wins] {
        draw(device);
    }
    serde_json::to_string(&device.record()).unwrap();
    assert_eq!(read(&serde_json::to_string(device).unwrap()).as_ref(), Some(device));
}

/// As `crates/browser` reads. Its own function cannot fail outside WebAssembly.
fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json_core::from_str_escaped(text, &mut vec![0; text.len()]).ok().map(|(value, _)| value)
}
