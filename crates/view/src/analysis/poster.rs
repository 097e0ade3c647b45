//! A position as a picture to take away. It carries its own colours, since no stylesheet goes with it.

use maud::{Html, html};
use noughts_engine::{Game, Mark, Outcome, Shape, Side, SmallBoard, Square};

use crate::analysis::screen::Display;
use crate::parts::gomoku::{crossing_lines, is_gomoku};
use crate::parts::picture::grid_lines;
use crate::parts::ultimate;

/// A square is ten units wide, as in every picture.
const SQUARE: i32 = 10;
const LONGER_SIDE_PIXELS: i32 = 1200;
const PAPER: &str = "#fffdf8";
const INK: &str = "#382c26";
const LINES: &str = "#9c8874";
const WOOD: &str = "#e6c180";

pub fn poster(game: &Game, display: Display) -> Html {
    let board = game.board();
    let has_stones = display.stones && is_gomoku(board);
    let (columns, rows) = (i32::from(board.width()), i32::from(board.height()));
    // Coordinates keep to much the same share of the picture on every board.
    let margin = (columns.max(rows) * 2 / 3 + 2).min(SQUARE);
    let (width, height) = (columns * SQUARE + 2 * margin, rows * SQUARE + 2 * margin);
    let scale = LONGER_SIDE_PIXELS / width.max(height);
    let centre = |square: Square| {
        let row = i32::from(square.row());
        let row = if display.flipped { rows - 1 - row } else { row };
        (i32::from(square.column()) * SQUARE + SQUARE / 2, row * SQUARE + SQUARE / 2)
    };
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width * scale) height=(height * scale) direction="ltr"
            viewBox={ (-margin) " " (-margin) " " (width) " " (height) }
            stroke-linecap="round" font-family="sans-serif" text-anchor="middle"
        {
            rect x=(-margin) y=(-margin) width=(width) height=(height) fill=(if has_stones { WOOD } else { PAPER }) {}
            g stroke=(LINES) stroke-width="0.3" { (if has_stones { crossing_lines(board) } else { grid_lines(board) }) }
            g fill=(INK) font-size=(margin / 2) {
                @for square in board.squares() {
                    @let ((x, y), (letter, number)) = (centre(square), square.name().split_at(1));
                    @if square.row() == 0 { text x=(x) y=(rows * SQUARE + margin / 2) dy=".35em" { (letter) } }
                    @if square.column() == 0 { text x=(-margin / 2) y=(y) dy=".35em" { (number) } }
                }
            }
            @if board.shape() == Shape::Ultimate {
                g stroke=(INK) stroke-width="0.7" { (ultimate::dividers()) }
                @for small in SmallBoard::all() {
                    @if let Some(Outcome::Won(side)) = small.outcome(game) {
                        g opacity="0.25" transform={ (moved_to(centre(small.centre()))) "scale(4)" } { (symbol(side)) }
                    }
                }
            }
            @for line in game.winning_lines() {
                @let ((x1, y1), (x2, y2)) = (centre(line.from), centre(line.to));
                line x1=(x1) y1=(y1) x2=(x2) y2=(y2) opacity="0.6"
                    stroke=(if has_stones { "#e5301c" } else { "#ffc94d" }) stroke-width=(if has_stones { 12 } else { 8 }) {}
            }
            @for Mark { square, side, number } in game.marks_by_age() {
                g transform=(moved_to(centre(square))) opacity=[(game.fading() == Some(square)).then_some("0.4")] {
                    @match number.filter(|_| display.numbers) {
                        number if has_stones => (stone(side, number)),
                        Some(number) => (numbered(side, number)),
                        None => (symbol(side)),
                    }
                }
            }
        }
    }
}

fn moved_to((x, y): (i32, i32)) -> String {
    format!("translate({x} {y})")
}

fn symbol(side: Side) -> Html {
    html! {
        @match side {
            Side::X => path d="m-2.5-2.5 5 5m0-5-5 5" stroke="#bd391f" stroke-width="1.2" {},
            Side::O => circle r="2.8" fill="none" stroke="#0d717c" stroke-width="1.2" {},
        }
    }
}

fn stone(side: Side, number: Option<usize>) -> Html {
    let (own, other) = if side == Side::X { ("#17130f", "#fff") } else { ("#fff", "#17130f") };
    html! {
        circle r="4.5" fill=(own) stroke=(INK) stroke-width="0.3" {}
        @if let Some(number) = number { text dy=".35em" font-size="4.4" font-weight="bold" fill=(other) { (number) } }
    }
}

fn numbered(side: Side, number: usize) -> Html {
    html! {
        g transform="translate(-1 -1)scale(.8)" { (symbol(side)) }
        text x="4.7" y="4.5" font-size="3.4" font-weight="bold" text-anchor="end" fill=(INK) { (number) }
    }
}
