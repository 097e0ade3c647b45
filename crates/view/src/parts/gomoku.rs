//! What Gomoku adds to a board: star points, and black and white stones for those who want them.

use maud::{Html, html};
use noughts_engine::{Board, Square};

/// How far the outer star points are from the edge.
const STAR_INSET: u8 = 3;

/// Five in a row on a large board, which includes the 19x19 and 20x20 of clubs and tournaments.
pub fn is_gomoku(board: Board) -> bool {
    board.line_length() == 5 && board.width().min(board.height()) >= 13
}

/// There is one towards each corner, and one in the centre if a square lies there.
pub fn is_star_point(board: Board, square: Square) -> bool {
    let is_outer = |at: u8, length: u8| at.min(length - 1 - at) == STAR_INSET;
    let is_middle = |at: u8, length: u8| 2 * at + 1 == length;
    let (column, row) = (square.column(), square.row());
    is_gomoku(board)
        && (is_outer(column, board.width()) && is_outer(row, board.height())
            || is_middle(column, board.width()) && is_middle(row, board.height()))
}

/// Stones stand where lines cross, so their lines run through the middle of the squares.
pub fn crossing_lines(board: Board) -> Html {
    let (width, height) = (board.width(), board.height());
    html! {
        path.lines.crossing d={
            @for column in 0..width { "M" (column * 10 + 5) " 5V" (height * 10 - 5) }
            @for row in 0..height { "M5 " (row * 10 + 5) "H" (width * 10 - 5) }
        } {}
    }
}
