//! What boards and opponents are called, and the rules in a sentence.

use maud::{Html, html};
use noughts_engine::computer::Level;
use noughts_engine::{Board, Game, Outcome, Shape};

use crate::Words;
use crate::parts::ultimate;

pub fn board_name(words: Words, board: Board) -> Html {
    html! {
        @match board.shape() {
            Shape::Grid { width: 3, height: 3, .. } => (words.say("board.classic")),
            Shape::Grid { width: 15, height: 15, k: 5 } => (words.say("board.gomoku")),
            Shape::Grid { width, height, .. } => bdi dir="ltr" translate="no" { (width) "x" (height) },
            Shape::ExactFive => (words.say("board.gomoku_exact")),
            Shape::Ultimate => (words.say("board.ultimate")),
            Shape::Vanishing => (words.say("board.vanishing")),
        }
    }
}

pub fn rule(words: Words, board: Board) -> Html {
    match board.shape() {
        Shape::Grid { width, height, k } => in_a_row(words, k, k < width.max(height)),
        Shape::ExactFive => words.fill("rule.exactly_five", &[]),
        Shape::Ultimate => words.fill("rule.ultimate", &[]),
        Shape::Vanishing => words.fill("rule.vanishing", &[]),
    }
}

fn in_a_row(words: Words, k: u8, has_room_for_more: bool) -> Html {
    match (k, has_room_for_more) {
        (3, false) => words.fill("rule.three", &[]),
        (4, false) => words.fill("rule.four", &[]),
        (4, true) => words.fill("rule.four_or_more", &[]),
        (5, true) => words.fill("rule.five_or_more", &[]),
        (_, false) => words.count("rule.in_a_row", k.into(), &[]),
        (_, true) => words.count("rule.or_more", k.into(), &[]),
    }
}

/// The line under the message: the rules, or what they ask of the next move.
pub fn guidance(words: Words, game: &Game) -> Html {
    if let Some(reason) = reason_for_tie(words, game) {
        return reason;
    }
    let is_under_way = game.last_move().is_some() && game.turn().is_some();
    match game.board().shape() {
        Shape::Ultimate if is_under_way => ultimate::next_board(words, game),
        _ => rule(words, game.board()),
    }
}

/// For a tie that a full board does not explain.
pub fn reason_for_tie(words: Words, game: &Game) -> Option<Html> {
    match game.board().shape() {
        Shape::Vanishing if game.outcome() == Some(Outcome::Drawn) => {
            Some(words.fill("rule.move_limit", &[]))
        }
        _ => None,
    }
}

pub fn level_name(words: Words, level: Level, board: Board) -> String {
    words.say(match level {
        Level::Beginner => "level.beginner",
        Level::Easy => "level.easy",
        Level::Medium => "level.medium",
        Level::Hard => "level.hard",
        Level::Best if matches!(board.shape(), Shape::Grid { width: 3, height: 3, .. }) => {
            "level.unbeatable"
        }
        Level::Best => "level.best",
    })
}

pub fn computer_name(words: Words, level: Level, board: Board) -> Html {
    words.fill("player.computer_at", &[("level", &level_name(words, level, board))])
}
