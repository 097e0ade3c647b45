//! A game as SGF.

use noughts_engine::{Game, Outcome, Side, Square};

use super::NOTES;
use crate::notes;

/// The whole game. `RU` holds the board's name, so that the rules come back too.
pub fn sgf(game: &Game) -> String {
    let board = game.board();
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}", board.width());
    if board.height() != board.width() {
        text += &format!(":{}", board.height());
    }
    text += &format!("]RU[{board}]");
    match game.outcome() {
        Some(Outcome::Won(side)) => text += &format!("RE[{}+]", colour(side)),
        Some(Outcome::Drawn) => text += "RE[0]",
        None => {}
    }
    if let Some(setup) = game.setup() {
        for side in Side::BOTH.into_iter().filter(|&side| !setup.marks[side].is_empty()) {
            text += &format!("A{}", colour(side));
            text.extend(setup.marks[side].iter().map(|&square| point(square)));
        }
        text.extend(notes::history(&game.after(0)).map(|notes| format!("{NOTES}[{notes}]")));
    }
    if game.setup().is_some() || game.first() == Side::O {
        text += &format!("PL[{}]", colour(game.first()));
    }
    for (index, &square) in game.moves().iter().enumerate() {
        text += &format!(";{}{}", colour(game.side_of_move(index)), point(square));
    }
    text + ")"
}

fn colour(side: Side) -> char {
    match side {
        Side::X => 'B',
        Side::O => 'W',
    }
}

fn point(square: Square) -> String {
    format!("[{}{}]", char::from(b'a' + square.column()), char::from(b'a' + square.row()))
}
