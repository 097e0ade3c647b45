//! What boards and opponents are called, and the rules in a sentence.

use maud::{Markup, html};
use noughts_engine::computer::Level;
use noughts_engine::{Board, Game, Shape};

use crate::Words;
use crate::parts::ultimate;

pub fn board_name(words: Words, board: Board) -> Markup {
    html! {
        @match board {
            Board::CLASSIC => (words.say("board.classic")),
            Board::GOMOKU => (words.say("board.gomoku")),
            Board::ULTIMATE => (words.say("board.ultimate")),
            _ => bdi dir="ltr" translate="no" { (board.width()) "x" (board.height()) },
        }
    }
}

pub fn rule(words: Words, board: Board) -> Markup {
    let Shape::Grid { width, height, k } = board.shape() else {
        return words.fill("rule.ultimate", &[]);
    };
    match (k, k < width.max(height)) {
        (3, false) => words.fill("rule.three", &[]),
        (4, false) => words.fill("rule.four", &[]),
        (4, true) => words.fill("rule.four_or_more", &[]),
        (5, true) => words.fill("rule.five_or_more", &[]),
        (_, false) => words.count("rule.in_a_row", k.into(), &[]),
        (_, true) => words.count("rule.or_more", k.into(), &[]),
    }
}

/// The line under the message: the rules, or what they ask of the next move.
pub fn guidance(words: Words, game: &Game) -> Markup {
    let is_under_way = game.last_move().is_some() && game.turn().is_some();
    match game.board().shape() {
        Shape::Ultimate if is_under_way => ultimate::next_board(words, game),
        _ => rule(words, game.board()),
    }
}

pub fn level_name(words: Words, level: Level, board: Board) -> String {
    words.say(match level {
        Level::Beginner => "level.beginner",
        Level::Easy => "level.easy",
        Level::Medium => "level.medium",
        Level::Hard => "level.hard",
        Level::Best if board == Board::CLASSIC => "level.unbeatable",
        Level::Best => "level.best",
    })
}

pub fn computer_name(words: Words, level: Level, board: Board) -> Markup {
    words.fill("player.computer_at", &[("level", &level_name(words, level, board))])
}
