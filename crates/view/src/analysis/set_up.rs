//! The screen on which a position is set up.

use maud::{Html, html};
use noughts_engine::{Game, Mark, Shape, Side, SmallBoard};
use noughts_table::Lineup;

use crate::Words;
use crate::analysis::draft::Draft;
use crate::analysis::errors::unreachable;
use crate::analysis::screen::Display;
use crate::parts::board::BoardView;
use crate::parts::cast::Cast;
use crate::parts::controls::{choice, icon, tool};
use crate::parts::stage::Stage;
use crate::parts::ultimate;

pub fn set_up(words: Words, draft: &Draft, display: Display) -> Html {
    let (empty, lineup) = (Game::new(draft.board, draft.turn), Lineup::plain());
    let cast = Cast::of(words, &lineup);
    let (has_ages, has_small_boards) = match draft.board.shape() {
        Shape::Vanishing => (true, false),
        Shape::Ultimate => (false, true),
        Shape::Grid { .. } | Shape::ExactFive => (false, false),
    };
    let marks = marks(draft, has_ages);
    let mut board = BoardView::new(&empty, cast, draft.pen);
    (board.coordinates, board.flipped, board.drafted) = (true, display.flipped, &marks);
    let caption = match draft.game() {
        Err(reason) => unreachable(words, reason),
        Ok(_) if has_ages => words.fill("analysis.oldest_first", &[]),
        Ok(_) => words.fill("analysis.tap_to_place", &[]),
    };
    let top = html! {
        .tools {
            (tool("cancel_set_up", "close", &words.say("analysis.cancel")))
            (tool("clear", "bin", &words.say("analysis.clear")))
            (tool("finish_set_up", "tick", &words.say("analysis.done")))
        }
    };
    let [x, o] = Side::BOTH.map(|side| (side.as_str(), cast.badge(side)));
    let eraser = ("", html! { (icon("eraser")) span.unseen { (words.say("analysis.erase")) } });
    let panel = html! {
        .pens {
            (choice(&words.say("analysis.place"), "pen", &[x.clone(), o.clone(), eraser], draft.pen.map_or("", Side::as_str)))
            (choice(&words.say("analysis.to_move"), "turn", &[x, o], draft.turn.as_str()))
        }
        @if has_small_boards { (next_board(words, draft)) }
    };
    let message = words.fill("analysis.setting_up", &[]);
    let stage = Stage { top, face: None, message, caption, board, celebrated: None, panel };
    html! { .analysis.setting-up { (stage.draw()) } }
}

/// Where age matters, each side's marks are numbered from its oldest.
fn marks(draft: &Draft, has_ages: bool) -> Vec<Mark> {
    let of_side = |side| {
        let mark = move |(&square, age)| Mark { square, side, number: has_ages.then_some(age) };
        draft.marks[side].iter().zip(1..).map(mark)
    };
    Side::BOTH.into_iter().flat_map(of_side).collect()
}

fn next_board(words: Words, draft: &Draft) -> Html {
    html! {
        label.next-board {
            (words.say("analysis.next_board"))
            select data-do="required" {
                option value="" selected[draft.required.is_none()] { (words.say("analysis.any_board")) }
                @for board in SmallBoard::all() {
                    option value=(board.index()) selected[draft.required == Some(board.index())] {
                        (ultimate::name(words, board))
                    }
                }
            }
        }
    }
}
