//! What Ultimate adds to a board: which small boards are open, which are won, and where a move sends.

use maud::{Html, html};
use noughts_engine::{Game, Line, Outcome, SmallBoard, Square};

use crate::Words;
use crate::parts::cast::Cast;

/// The tiles that lie over the squares, one for each small board.
pub fn small_boards(game: &Game, cast: Cast) -> Html {
    let winning: Vec<_> = game.winning_lines().into_iter().flat_map(Line::squares).collect();
    html! {
        @for board in SmallBoard::all() {
            @let outcome = board.outcome(game);
            .small.open[is_open(game, board)].closed[outcome.is_some()].won[winning.contains(&board.centre())] {
                @if let Some(Outcome::Won(side)) = outcome { (cast.mark(side)) }
            }
        }
    }
}

/// The bold lines between the small boards.
pub fn dividers() -> Html {
    html! { path.lines.bold d="M30 1V89M60 1V89M1 30H89M1 60H89" {} }
}

/// Where a legal move would send the opponent: a small board, or anywhere.
pub fn destination(game: &Game, square: Square) -> Option<SmallBoard> {
    let mut next = game.clone();
    next.play(square).ok()?;
    SmallBoard::required(&next)
}

/// In a picture, the small board that a move on `square` points at, and the way there.
pub fn sending(square: Square) -> Html {
    let centre = SmallBoard::matching(square).centre();
    let (x, y) = (centre.column() * 10, centre.row() * 10);
    html! {
        g.sent {
            rect x=(x - 9) y=(y - 9) width="28" height="28" rx="3" {}
            line x1=(square.column() * 10 + 5) y1=(square.row() * 10 + 5) x2=(x + 5) y2=(y + 5) {}
        }
    }
}

pub fn name(words: Words, board: SmallBoard) -> String {
    const NAMES: [[&str; 3]; 3] = [
        ["place.top_left", "place.top_middle", "place.top_right"],
        ["place.middle_left", "place.centre", "place.middle_right"],
        ["place.bottom_left", "place.bottom_middle", "place.bottom_right"],
    ];
    words.say(NAMES.as_flattened()[board.index()])
}

/// What a screen reader says of each square of a small board that cannot be played.
pub fn describe(game: &Game, cast: Cast, board: SmallBoard) -> Html {
    let (key, symbol) = match board.outcome(game) {
        Some(Outcome::Won(side)) => ("square.board_won", cast.symbol(side)),
        Some(Outcome::Drawn) => ("square.board_tied", ""),
        None => ("square.board", ""),
    };
    cast.words.fill(key, &[("board", &name(cast.words, board)), ("symbol", &symbol)])
}

/// And of a square that can.
pub fn describe_sending(words: Words, next: Option<SmallBoard>) -> Html {
    match next {
        Some(next) => words.fill("square.sends", &[("board", &name(words, next))]),
        None => words.fill("square.frees", &[]),
    }
}

/// Where the next move must go, once a game is under way.
pub fn next_board(words: Words, game: &Game) -> Html {
    match SmallBoard::required(game) {
        Some(board) => words.fill("rule.next_board", &[("board", &name(words, board))]),
        None => words.fill("rule.any_board", &[]),
    }
}

fn is_open(game: &Game, board: SmallBoard) -> bool {
    game.turn().is_some()
        && board.outcome(game).is_none()
        && SmallBoard::required(game).is_none_or(|required| required == board)
}
