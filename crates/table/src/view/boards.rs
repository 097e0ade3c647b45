//! The boards on offer, and what each is called.

use maud::{Markup, html};
use noughts_engine::{Board, Game, Shape, Side};

use super::cast::Cast;
use super::picture::picture;
use super::ultimate;
use crate::{Device, Score};

const OFFERED: [&str; 5] = ["classic", "4x4k4", "5x5k4", "gomoku", "ultimate"];

/// The contents of the dialog that changes the board.
pub fn boards(device: &Device) -> Markup {
    let mut listed: Vec<Board> = OFFERED.iter().filter_map(|name| name.parse().ok()).collect();
    for series in device.all_series() {
        let board = series.table().game().board();
        if !listed.contains(&board) {
            listed.push(board);
        }
    }
    html! {
        h2 #dialog-title { "Choose a board" }
        section {
            p.quiet { "Each keeps its own game and score." }
            ul.cards { @for board in listed { li { (card(device, board)) } } }
        }
        section {
            fieldset {
                legend { "Custom size" }
                form.fields.custom data-do="custom_board" novalidate {
                    @for (label, name, value) in [("Width", "width", 7), ("Height", "height", 6), ("In a row", "k", 4)] {
                        label {
                            (label)
                            input type="number" name=(name) value=(value) min=(Board::MIN_SIDE) max=(Board::MAX_SIDE);
                        }
                    }
                    button { "Play" }
                }
                p.error role="alert" {}
            }
        }
    }
}

/// The rules of a board, in a sentence or two.
pub fn rule(board: Board) -> Markup {
    const NUMBERS: [&str; 3] = ["three", "four", "five"];
    html! {
        @match board.shape() {
            Shape::Ultimate => (ultimate::RULE),
            Shape::Grid { width, height, k } => {
                "Get "
                @match NUMBERS.get(usize::from(k - Board::MIN_SIDE)) { Some(word) => (word), None => (k) }
                @if k < width.max(height) { " or more" }
                " in a row to win."
            },
        }
    }
}

/// The line under the message: the rules, or what they ask of the next move.
pub fn guidance(game: &Game) -> Markup {
    let is_under_way = game.last_move().is_some() && game.turn().is_some();
    match game.board().shape() {
        Shape::Ultimate if is_under_way => ultimate::next_board(game),
        _ => rule(game.board()),
    }
}

fn card(device: &Device, board: Board) -> Markup {
    let table = device
        .all_series()
        .map(|series| series.table())
        .find(|table| table.game().board() == board);
    let empty = Game::new(board, Side::X);
    let game = table.map_or(&empty, |table| table.game());
    html! {
        button data-do="board" value=(board) aria-pressed=(board == device.game().board()) {
            (picture(game, Cast::of_device(device), None))
            span {
                strong {
                    @match board {
                        Board::CLASSIC => "Classic",
                        Board::GOMOKU => "Gomoku",
                        Board::ULTIMATE => "Ultimate",
                        _ => { (board.width()) "x" (board.height()) },
                    }
                }
                " " small {
                    (rule(board))
                    @if let Some(score) = table.map(|table| table.score()).filter(|&score| score != Score::default()) {
                        " Score " (score.x) "–" (score.o) "."
                    }
                }
            }
        }
    }
}
