//! The boards on offer, and what each is called.

use maud::{Markup, html};
use noughts_engine::{Board, Game, Shape, Side};

use super::cast::Cast;
use super::picture::picture;
use super::ultimate;
use crate::Profile;

const OFFERED: [&str; 5] = ["classic", "4x4k4", "5x5k4", "gomoku", "ultimate"];

/// The contents of the dialog that changes the board.
pub fn boards(profile: &Profile) -> Markup {
    let mut listed: Vec<Board> = OFFERED.iter().filter_map(|name| name.parse().ok()).collect();
    for series in profile.all_series() {
        let board = series.board();
        if !listed.contains(&board) {
            listed.push(board);
        }
    }
    html! {
        h2 #dialog-title { "Choose a board" }
        section {
            p.quiet { "Each keeps its own game and score." }
            ul.cards { @for board in listed { li { (card(profile, board)) } } }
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

pub fn board_name(board: Board) -> Markup {
    html! {
        @match board {
            Board::CLASSIC => "Classic",
            Board::GOMOKU => "Gomoku",
            Board::ULTIMATE => "Ultimate",
            _ => { (board.width()) "x" (board.height()) },
        }
    }
}

fn card(profile: &Profile, board: Board) -> Markup {
    let series = profile.all_series().find(|series| series.board() == board);
    let (empty, chosen) = (Game::new(board, Side::X), profile.lineup());
    let (game, lineup) =
        series.map_or((&empty, &chosen), |series| (&series.round().game, &series.round().lineup));
    // A round under way brings its opponent back with it.
    let computer = match series {
        Some(series) if series.round().is_under_way() => lineup.computer,
        _ => chosen.computer,
    };
    html! {
        button data-do="board" value=(board) aria-pressed=(board == profile.game().board()) {
            (picture(game, Cast::of(lineup), None))
            span {
                strong { (board_name(board)) }
                " " small {
                    (rule(board))
                    @if let Some(tally) = series.and_then(|series| series.tally(computer)) {
                        " Score " (tally.yours.count) "–" (tally.theirs.count) "."
                    }
                }
            }
        }
    }
}
