//! What Ultimate adds to a board: which small boards are open, which are won, and where a move sends.

use maud::{Markup, html};
use noughts_engine::{Game, Line, Outcome, SmallBoard, Square};

use super::cast::Cast;

/// The layer that lies over the squares, one tile for each small board.
pub fn small_boards(game: &Game, cast: Cast) -> Markup {
    let winning: Vec<_> = game.winning_lines().into_iter().flat_map(Line::squares).collect();
    html! {
        .layer.small-boards aria-hidden="true" {
            @for board in SmallBoard::all() {
                @let outcome = board.outcome(game);
                .small.open[is_open(game, board)].closed[outcome.is_some()].won[winning.contains(&board.centre())] {
                    @if let Some(Outcome::Won(side)) = outcome { (cast.mark(side)) }
                }
            }
        }
    }
}

/// The bold lines between the small boards.
pub fn dividers() -> Markup {
    html! { path.lines.bold d="M30 1V89M60 1V89M1 30H89M1 60H89" {} }
}

/// Where a legal move would send the opponent: a small board, or anywhere.
pub fn destination(game: &Game, square: Square) -> Option<SmallBoard> {
    let mut next = game.clone();
    next.play(square).ok()?;
    SmallBoard::required(&next)
}

/// What a screen reader says of a square after its name.
pub fn describe(game: &Game, cast: Cast, square: Square) -> String {
    let board = SmallBoard::containing(square);
    match board.outcome(game) {
        Some(Outcome::Won(side)) => format!("{board} board, won by {}", cast.symbol(side)),
        Some(Outcome::Drawn) => format!("{board} board, tied"),
        None if game.check(square).is_err() => format!("{board} board"),
        None => match destination(game, square) {
            Some(next) => format!("playable, sends to the {next} board"),
            None => "playable, frees the choice of board".into(),
        },
    }
}

pub const RULE: &str = "Win three small boards in a row. Your square picks the next board.";

/// Where the next move must go, once a game is under way.
pub fn next_board(game: &Game) -> Markup {
    html! {
        @match SmallBoard::required(game) {
            Some(board) => { "Next move: the " (board) " board." },
            None => "Next move: any open board.",
        }
    }
}

fn is_open(game: &Game, board: SmallBoard) -> bool {
    game.turn().is_some()
        && board.outcome(game).is_none()
        && SmallBoard::required(game).is_none_or(|required| required == board)
}
