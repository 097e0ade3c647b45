//! Saved state that can be read can be drawn, played on, saved and read again.
//!
//! The first line is the state, or empty for a new profile. Each further line is an action.

#![no_main]

use noughts_fuzz::KEYS;
use noughts_table::Profile;
use noughts_view::home;
use serde::de::DeserializeOwned;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let saved = lines.next().unwrap_or_default();
    let profile = if saved.is_empty() { Some(Profile::default()) } else { read(saved) };
    let Some(mut profile) = profile else { return };
    draw_and_save(&profile);
    for (action, seed) in lines.filter_map(read).zip(0..) {
        let before = profile.clone();
        if profile.apply(action, seed).is_err() {
            assert_eq!(profile, before, "a refusal changes nothing");
        }
    }
    draw_and_save(&profile);
});

fn draw_and_save(profile: &Profile) {
    home::play(KEYS, profile);
    home::boards(KEYS, profile);
    for is_player_one in [true, false] {
        home::player(KEYS, profile, is_player_one);
    }
    serde_json::to_string(&profile.record()).unwrap();
    assert_eq!(read(&serde_json::to_string(profile).unwrap()).as_ref(), Some(profile));
}

/// As `crates/browser` reads. Its own function cannot fail outside WebAssembly.
fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json_core::from_str_escaped(text, &mut vec![0; text.len()]).ok().map(|(value, _)| value)
}
