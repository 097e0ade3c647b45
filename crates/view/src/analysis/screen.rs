//! The analysis board's own screen.

use maud::{Html, html};
use noughts_table::Lineup;
use serde::Deserialize;

use crate::analysis::best_moves::best_moves;
use crate::analysis::findings::Findings;
use crate::analysis::graph::graph;
use crate::analysis::move_list::move_list;
use crate::analysis::tree::Tree;
use crate::analysis::verdict::Verdict;
use crate::parts::board::BoardView;
use crate::parts::cast::Cast;
use crate::parts::controls::{icon, step_button, tool};
use crate::parts::edges::inner_part;
use crate::parts::stage::{Stage, message};
use crate::{Words, advice};

/// How the viewer wants the board drawn.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Display {
    /// Whether row 1 is at the bottom.
    pub flipped: bool,
    pub numbers: bool,
    /// The stylesheet sees to these, except in the picture that is taken away.
    pub stones: bool,
}

pub fn screen(words: Words, tree: &Tree, display: Display, findings: &Findings) -> Html {
    let (position, lineup) = (tree.position(), Lineup::plain());
    let (cast, course) = (Cast::of(words, &lineup), findings.course(tree.line()));
    let best = findings.best.as_ref().and_then(|best| best.variations.first());
    let verdict = match best {
        Some(best) => Some(Verdict::new(best.evaluation, position.side_of_move(tree.step()))),
        None => course.verdicts.get(tree.step()).copied(),
    };
    let mistake = tree.step().checked_sub(1).and_then(|index| course.mistake_at(index));
    let caption = match (mistake.zip(position.last_move()), verdict) {
        (Some((mistake, played)), _) => {
            html! { strong.advice { (advice::mistake(words, played, mistake)) } }
        }
        (_, Some(verdict)) if position.turn().is_some() => verdict.sentence(cast),
        _ => html! {},
    };

    let mut board = BoardView::new(&position, cast, position.turn());
    (board.coordinates, board.numbers, board.flipped) = (true, display.numbers, display.flipped);
    board.pointed = best.and_then(|best| best.moves.get(..1)).unwrap_or_default();
    let top = html! {
        .tools {
            (tool("choose_board", "grid", &words.say("analysis.board")))
            (tool("set_up", "pencil", &words.say("analysis.set_up")))
            (tool("show_import", "download", &words.say("analysis.import")))
            (tool("show_export", "share", &words.say("analysis.export")))
            (tool("play_on", "robot", &words.say("analysis.play_on")))
        }
    };
    let panel = html! {
        (stepper(words, tree, display))
        (best_moves(cast, &position, findings))
        @if !tree.line().moves().is_empty() { .course { (graph(cast, tree, &course)) } }
        .move-list data-part="2" { (inner_part(move_list(words, tree, &course))) }
    };
    let message = message(cast, position.turn(), position.outcome());
    let stage = Stage { top, face: None, message, caption, board, celebrated: None, panel };
    html! { .analysis { (stage.draw()) } }
}

fn stepper(words: Words, tree: &Tree, display: Display) -> Html {
    let (has_past, has_future) = (tree.step() > 0, tree.step() < tree.line().moves().len());
    let button = |command, key, picture, is_enabled| {
        step_button(command, picture, &words.say(key), is_enabled)
    };
    let toggle = |command: &str, key: &str, picture: Html, is_on: bool| {
        html! {
            button.round.plain data-do=(command) aria-label=(words.say(key)) title=(words.say(key))
                aria-pressed=(is_on) { (picture) }
        }
    };
    html! {
        .stepper dir="ltr" {
            (toggle("flip", "analysis.flip", drawing("m3 8 4-4 4 4M7 4v15m6-3 4 4 4-4m-4 4V5"), display.flipped))
            (toggle("numbers", "analysis.numbers", drawing("M12 2a10 10 0 1 0 .01 0M9.5 9.5l3-2v9"), display.numbers))
            (button("first", "analysis.first", drawing("m18 5-7 7 7 7M6 5v14"), has_past))
            (button("previous", "replay.previous", icon("previous"), has_past))
            (button("next", "replay.next", icon("next"), has_future))
            (button("last", "analysis.last", drawing("m6 5 7 7-7 7M18 5v14"), has_future))
            (button("delete", "analysis.delete", icon("bin"), has_past))
        }
    }
}

/// An icon that only this screen has, and so is not worth a place in every visitor's sprite.
fn drawing(path: &str) -> Html {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}
