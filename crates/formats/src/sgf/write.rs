//! A game as SGF.

use noughts_engine::{Game, Outcome, Side, Square};

use super::NOTES;
use crate::notes;

/// The whole game. `RU` holds the board's name, so that the rules come back too.
pub fn sgf(game: &Game) -> String {
    sgf_with_variations(game, &[])
}

/// A game, with other lines of play from the same start.
///
/// ```
/// use noughts_formats::sgf_with_variations;
///
/// let text = sgf_with_variations(&"classic.x.b2a1".parse()?, &["classic.x.b2b1c3".parse()?]);
/// assert!(text.ends_with(";B[bb](;W[aa])(;W[ba];B[cc]))"));
/// # Ok::<(), noughts_engine::NotationError>(())
/// ```
pub fn sgf_with_variations(game: &Game, others: &[Game]) -> String {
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
    write_moves(&mut text, [game].into_iter().chain(others).collect(), 0);
    text + ")"
}

/// The moves from `index` on, of lines that are the same until then.
fn write_moves(text: &mut String, mut lines: Vec<&Game>, index: usize) {
    lines.retain(|line| index < line.moves().len());
    let is_fork = lines.iter().any(|line| line.moves()[index] != lines[0].moves()[index]);
    while let Some(first) = lines.first() {
        let (side, square) = (first.side_of_move(index), first.moves()[index]);
        let (alike, others) = lines.iter().partition(|line| line.moves()[index] == square);
        lines = others;
        text.extend(is_fork.then_some('('));
        *text += &format!(";{}{}", colour(side), point(square));
        write_moves(text, alike, index + 1);
        text.extend(is_fork.then_some(')'));
    }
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
