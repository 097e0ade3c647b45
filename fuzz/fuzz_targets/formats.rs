//! A game that can be read from a file can be written in each form, and reads back the same.

#![no_main]

use std::fmt::Debug;

use noughts_engine::{Board, Game};
use noughts_formats::{decode, is_one_game, moves, read, read_or, sgf, variations, without_heading};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    is_one_game(&text, None);
    without_heading(&text, None);
    let named = [None, Some(Board::VANISHING), Some(Board::ULTIMATE)].map(|it| read(&text, it));
    for result in named.into_iter().chain([read_or(&text, Board::GOMOKU_EXACT)]) {
        match result {
            Ok(game) => variations(&text, &game, 5).iter().chain([&game]).for_each(reads_back),
            Err(error) => assert!(error.to_string().len() < 400, "{error}"),
        }
    }
});

fn reads_back(game: &Game) {
    assert_eq!(read(&moves(game), Some(game.board())).as_ref(), Ok(game));
    let saved = read(&sgf(game), None).unwrap();
    assert_eq!((saved.moves(), position(&saved)), (game.moves(), position(game)));
}

fn position(game: &Game) -> impl PartialEq + Debug + use<> {
    let marks: Vec<_> = game.board().squares().map(|square| game.mark(square)).collect();
    let legal: Vec<_> = game.legal_moves().collect();
    (game.board(), marks, game.outcome(), game.turn(), legal, game.fading())
}
