//! Boards drawn in SVG, ten units to a square.

use maud::{Markup, html};
use noughts_engine::{Board, Game, Square};

use super::cast::Cast;
use super::ultimate;

/// A small still picture of a game. With no description it is only decoration.
pub fn picture(game: &Game, cast: Cast, description: Option<&str>) -> Markup {
    html! {
        svg.picture viewBox=(view_box(game.board())) role="img" aria-label=[description]
            aria-hidden=[description.is_none().then_some("true")]
        {
            (grid_lines(game.board()))
            (winning_lines(game))
            @for (index, &square) in game.moves().iter().enumerate() {
                @let side = game.side_of_move(index);
                @let (x, y) = centre(square);
                @match cast.symbol(side) {
                    "X" => path data-side=(side.as_str()) d={ "M" (x) " " (y) "m-2.5-2.5 5 5m0-5-5 5" } {},
                    "O" => circle data-side=(side.as_str()) cx=(x) cy=(y) r="2.8" {},
                    symbol => text data-side=(side.as_str()) x=(x) y=(y) { (symbol) },
                }
            }
        }
    }
}

pub fn view_box(board: Board) -> String {
    format!("0 0 {} {}", board.width() * 10, board.height() * 10)
}

pub fn grid_lines(board: Board) -> Markup {
    let (width, height) = (board.width(), board.height());
    html! {
        path.lines d={
            @for column in 1..width { "M" (column * 10) " 1V" (height * 10 - 1) }
            @for row in 1..height { "M1 " (row * 10) "H" (width * 10 - 1) }
        } {}
        @if board == Board::ULTIMATE { (ultimate::dividers()) }
    }
}

pub fn winning_lines(game: &Game) -> Markup {
    html! {
        @for line in game.winning_lines() {
            @let ((x1, y1), (x2, y2)) = (centre(line.from), centre(line.to));
            line.strike x1=(x1) y1=(y1) x2=(x2) y2=(y2) pathLength="1" {}
        }
    }
}

fn centre(square: Square) -> (u8, u8) {
    (square.column() * 10 + 5, square.row() * 10 + 5)
}
