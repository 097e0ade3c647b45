//! Why a link, a text or a position that was set up holds no game.

use maud::{Html, html};
use noughts_engine::{IllegalGame, IllegalMove, NotationError, Side, Unreachable};
use noughts_formats::{Ambiguity, FormatError, MAX_BYTES, MAX_NESTING};

use crate::parts::names::board_name;
use crate::parts::ultimate;
use crate::{Words, refusal};

pub fn bad_link(words: Words, error: NotationError) -> Html {
    match error {
        NotationError::Unreachable(reason) => no_game_reaches(words, reason),
        error => refusal(words, &error.into()),
    }
}

pub fn unreachable(words: Words, reason: Unreachable) -> Html {
    let at = |key, square: &str| words.fill(key, &[("square", &square)]);
    let of = |key, side| words.fill(key, &[("symbol", &if side == Side::X { "X" } else { "O" })]);
    let within = |key, board| words.fill(key, &[("board", &ultimate::name(words, board))]);
    match reason {
        Unreachable::OffBoard(square) => at("format.off_board", square.name()),
        Unreachable::MarkedTwice(square) => at("format.marked_twice", square.name()),
        Unreachable::TooManyMarks { most } => {
            words.fill("format.too_many_marks", &[("most", &most)])
        }
        Unreachable::Counts { x, o } => words.fill("format.counts", &[("x", &x), ("o", &o)]),
        Unreachable::WrongTurn(side) => of("format.wrong_turn", side),
        Unreachable::BothWon => words.fill("format.both_won", &[]),
        Unreachable::PlayedOn(side) => of("format.played_on", side),
        Unreachable::PlayedOnIn(board) => within("format.played_on_in", board),
        Unreachable::ClosedBoard(board) => within("refusal.closed", board),
        Unreachable::NotSentTo(board) => within("format.not_sent_to", board),
        Unreachable::NotFollowed(board) => within("format.not_followed", board),
        Unreachable::NoFreeChoice => words.fill("format.no_free_choice", &[]),
    }
}

/// What has to be typed is the same in every language, so it fills a place.
pub fn unreadable(words: Words, error: &FormatError) -> Html {
    match error {
        FormatError::Empty => words.fill("format.empty", &[]),
        FormatError::TooLarge => words.fill("format.too_large", &[("most", &(MAX_BYTES >> 20))]),
        FormatError::TooDeep => words.fill("format.too_deep", &[("most", &MAX_NESTING)]),
        FormatError::NotText => words.fill("format.not_text", &[]),
        FormatError::Unreadable { line, text } => {
            words.fill("format.unreadable", &[("line", line), ("text", text)])
        }
        FormatError::CutShort => words.fill("format.cut_short", &[]),
        FormatError::OtherGame(number) => words.fill("format.other_game", &[("number", number)]),
        FormatError::OutOfTurn { number } => {
            words.fill("format.out_of_turn", &[("number", number)])
        }
        FormatError::UltimateMove(text) => words.fill("format.ultimate_move", &[("text", text)]),
        FormatError::UnevenRows { row, found, expected } => words
            .fill("format.uneven_rows", &[("row", row), ("found", found), ("expected", expected)]),
        FormatError::SquareCount(number) => {
            words.fill("format.square_count", &[("number", number)])
        }
        FormatError::WrongBoard { found, named } => words.fill(
            "format.wrong_board",
            &[("found", &board_name(words, *found)), ("named", &board_name(words, *named))],
        ),
        FormatError::Ambiguous(ambiguity) => ambiguous(words, *ambiguity),
        FormatError::Unreachable(reason) => no_game_reaches(words, *reason),
        FormatError::Illegal(game) => illegal(words, *game),
        FormatError::Notation(error) => misspelt(words, error),
    }
}

pub fn too_many_variations(words: Words, most: usize) -> Html {
    words.fill("analysis.some_variations", &[("most", &most)])
}

fn no_game_reaches(words: Words, reason: Unreachable) -> Html {
    html! { (words.say("format.unreachable")) " " (unreachable(words, reason)) }
}

fn ambiguous(words: Words, ambiguity: Ambiguity) -> Html {
    let (key, example) = match ambiguity {
        Ambiguity::Turn => ("format.whose_turn", "O to move"),
        Ambiguity::Ages => ("format.which_vanishes", "oldest first a1 b2 c1"),
        Ambiguity::SmallBoard => ("format.which_board", "in the top left board"),
    };
    words.fill(key, &[("example", &example)])
}

fn illegal(words: Words, IllegalGame { number, reason }: IllegalGame) -> Html {
    let reason = match reason {
        IllegalMove::OffBoard(square) => unreachable(words, Unreachable::OffBoard(square)),
        reason => refusal(words, &reason.into()),
    };
    html! { (words.fill("format.illegal_move", &[("number", &number)])) " " (reason) }
}

fn misspelt(words: Words, error: &NotationError) -> Html {
    match error {
        NotationError::Square(text) => words.fill("format.not_a_square", &[("text", text)]),
        NotationError::Board(text) | NotationError::Side(text) => {
            words.fill("format.not_understood", &[("text", text)])
        }
        error => bad_link(words, error.clone()),
    }
}
