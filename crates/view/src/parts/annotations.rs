//! What a replay, a lesson or the analysis board adds to the squares of a plain board.

use maud::{Html, html};
use noughts_engine::computer::Value;
use noughts_engine::{Board, Line, Square};

use crate::parts::board::{Annotation, BoardView};
use crate::parts::picture::{centre, view_box};

/// On a board with more squares than this, a value has room only for its initial.
const ROOM_FOR_WORDS: usize = 16;

impl BoardView<'_> {
    pub fn draw(&self) -> Html {
        self.draw_with(&|square| of_square(self, square), threats(self.game.board(), self.threats))
    }
}

fn of_square(view: &BoardView, square: Square) -> Annotation {
    let (game, words) = (view.game, view.cast.words);
    let value = view.values.iter().find(|(at, _)| *at == square).map(|&(_, value)| keys_for(value));
    // A square may have been played before, by a mark that has since vanished.
    let index = game.moves().iter().rposition(|&played| played == square);
    let number = index.filter(|_| view.numbers && game.mark(square).is_some()).map(|it| it + 1);
    let drafted = view.drafted.iter().find(|mark| mark.square == square);
    let number = drafted.map_or(number, |mark| mark.number);
    Annotation {
        drafted: drafted.map(|mark| mark.side),
        is_pointed: view.better == Some(square) || view.pointed.contains(&square),
        is_mistake: view.better.is_some() && game.last_move() == Some(square),
        label: html! {
            @if let Some([_, word, _]) = value { ", " (words.say(word)) }
            @if let Some(number) = number { ", " (words.fill("replay.numbered", &[("number", &number)])) }
        },
        content: html! {
            @if let Some([value, word, initial]) = value {
                @let key = if game.board().area() > ROOM_FOR_WORDS { initial } else { word };
                span.value data-value=(value) { (words.say(key)) }
            }
            @if let Some(number) = number { span.number { (number) } }
        },
    }
}

/// A layer that shows where someone threatens to make a line.
pub fn threats(board: Board, lines: &[Line]) -> Html {
    let course = html! {
        @for line in lines {
            @let ((x1, y1), (x2, y2)) = (centre(line.from), centre(line.to));
            "M" (x1) " " (y1) "L" (x2) " " (y2)
        }
    };
    html! {
        @if !lines.is_empty() {
            svg.threats.layer viewBox=(view_box(board)) aria-hidden="true" {
                path.band d=(course) {}
                path.course d=(course) {}
            }
        }
    }
}

/// Its name for the stylesheet, and the keys of its word and its initial.
fn keys_for(value: Value) -> [&'static str; 3] {
    match value {
        Value::Win => ["win", "value.win", "value.win_initial"],
        Value::Draw => ["draw", "value.draw", "value.draw_initial"],
        Value::Loss => ["loss", "value.loss", "value.loss_initial"],
    }
}
