//! A board that can be named is within the limits, and keeps its name.

#![no_main]

use noughts_engine::Board;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(board) = text.parse::<Board>() else { return };
    let (width, height) = (board.width(), board.height());
    assert!([width, height].iter().all(|side| (3..=Board::MAX_SIDE).contains(side)));
    assert!((3..=width.max(height)).contains(&board.line_length()));
    assert_eq!(board.to_string().parse(), Ok(board));
    assert_eq!(format!(" {}\r\n", text.to_ascii_uppercase()).parse(), Ok(board));
});
