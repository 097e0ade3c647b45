//! Moves that can be read mean the same when written again, or typed another way.

#![no_main]

use noughts_engine::{Square, parse_moves};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(square) = text.parse::<Square>() {
        assert_eq!(parse_moves(text), Ok(vec![square]));
    }
    let Ok(moves) = parse_moves(text) else { return };
    let names: Vec<_> = moves.iter().map(Square::to_string).collect();
    for again in [names.concat(), names.join(", "), text.to_ascii_uppercase()] {
        assert_eq!(parse_moves(&again).as_ref(), Ok(&moves));
    }
});
