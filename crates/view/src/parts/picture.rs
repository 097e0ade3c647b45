//! Boards drawn in SVG, ten units to a square.

use maud::{Html, html};
use noughts_engine::{Board, Game, Shape, Side, Square};

use crate::parts::cast::Cast;
use crate::parts::gomoku::{crossing_lines, is_gomoku};
use crate::parts::ultimate;

/// A small still picture of a game. With no description it is only decoration.
pub fn picture(game: &Game, cast: Cast, description: Option<Html>) -> Html {
    html! {
        svg.picture.gomoku[is_gomoku(game.board())] viewBox=(view_box(game.board())) role="img" aria-label=[&description]
            aria-hidden=[description.is_none().then_some("true")]
        {
            (ruling(game.board()))
            (winning_lines(game))
            @for it in game.marks_by_age() {
                @let mark = mark(cast, game.board(), it.side, it.square);
                @if game.fading() == Some(it.square) { g.fading { (mark) } } @else { (mark) }
            }
        }
    }
}

/// A picture of a game in a list.
pub fn thumbnail(game: &Game, cast: Cast) -> Html {
    let description = cast.words.fill("replay.picture", &[("number", &game.moves().len())]);
    picture(game, cast, Some(description))
}

pub fn mark(cast: Cast, board: Board, side: Side, square: Square) -> Html {
    let (x, y) = centre(square);
    html! {
        @if is_gomoku(board) { circle.stone data-side=(side.as_str()) cx=(x) cy=(y) r="4.6" {} }
        @match cast.symbol(side) {
            "X" => path data-side=(side.as_str()) d={ "M" (x) " " (y) "m-2.5-2.5 5 5m0-5-5 5" } {},
            "O" => circle data-side=(side.as_str()) cx=(x) cy=(y) r="2.8" {},
            symbol => text data-side=(side.as_str()) x=(x) y=(y) { (symbol) },
        }
    }
}

pub fn view_box(board: Board) -> String {
    format!("0 0 {} {}", board.width() * 10, board.height() * 10)
}

/// The lines for symbols and, on Gomoku, those for stones too. The stylesheet shows one or the other.
pub fn ruling(board: Board) -> Html {
    html! { (grid_lines(board)) @if is_gomoku(board) { (crossing_lines(board)) } }
}

pub fn grid_lines(board: Board) -> Html {
    let (width, height) = (board.width(), board.height());
    html! {
        path.lines d={
            @for column in 1..width { "M" (column * 10) " 1V" (height * 10 - 1) }
            @for row in 1..height { "M1 " (row * 10) "H" (width * 10 - 1) }
        } {}
        @if matches!(board.shape(), Shape::Ultimate) { (ultimate::dividers()) }
    }
}

/// Each runs a little past its end marks.
pub fn winning_lines(game: &Game) -> Html {
    html! {
        @for line in game.winning_lines() {
            @let ((x1, y1), (x2, y2)) = (centre(line.from), centre(line.to));
            @let (right, down) = (4 * (x2 - x1).signum(), 4 * (y2 - y1).signum());
            line.strike pathLength="1" x1=(x1 - right) y1=(y1 - down) x2=(x2 + right) y2=(y2 + down) {}
        }
    }
}

pub fn centre(square: Square) -> (i16, i16) {
    (i16::from(square.column()) * 10 + 5, i16::from(square.row()) * 10 + 5)
}
