//! The computer's best few moves, each with the line that it expects.

use maud::{Html, html};
use noughts_engine::Game;
use noughts_engine::computer::Variation;

use crate::analysis::findings::Findings;
use crate::analysis::verdict::Verdict;
use crate::parts::cast::Cast;

/// The rows stay while they are empty, so that nothing below them moves and the focus is kept.
const ROWS: usize = 3;

pub fn best_moves(cast: Cast, position: &Game, findings: &Findings) -> Html {
    let words = cast.words;
    let variations = findings.best.as_ref().map_or(&[][..], |best| &best.variations);
    html! {
        .best-moves.deepening[findings.is_deepening] {
            .heading {
                h2 { (words.say("analysis.best_moves")) }
                small.depth {
                    @match &findings.best {
                        _ if position.turn().is_none() => (words.say("error.game_over")),
                        Some(best) if best.is_final => (words.say("analysis.settled")),
                        Some(best) => (words.fill("analysis.depth", &[("depth", &best.depth)])),
                        None => (words.say("value.thinking")),
                    }
                }
            }
            ol { @for index in 0..ROWS { (row(cast, position, variations.get(index))) } }
        }
    }
}

fn row(cast: Cast, position: &Game, variation: Option<&Variation>) -> Html {
    let Some(Variation { moves, evaluation }) = variation else {
        return html! {
            li {
                @for command in ["play_move", "play_line"] {
                    button data-do=(command) aria-disabled="true" aria-label=(cast.words.say("analysis.no_move")) {}
                }
            }
        };
    };
    let side = |index| position.side_of_move(position.moves().len() + index);
    let names: Vec<_> = moves.iter().map(|square| square.name()).collect();
    let (first, line) = (names.first().copied().unwrap_or_default(), names.join(" "));
    let verdict = Verdict::new(*evaluation, side(0));
    html! {
        li {
            button data-do="play_move" value=(first) {
                b data-side=(side(0).as_str()) { (first) } " "
                span.verdict.estimate[matches!(verdict, Verdict::Leads(..))] { (verdict.label(cast)) }
            }
            button data-do="play_line" value=(line) dir="ltr"
                aria-label=(cast.words.fill("analysis.play_line", &[("moves", &line)]))
            {
                @for (index, name) in names.iter().enumerate() {
                    span data-side=(side(index).as_str()) { (name) } " "
                }
            }
        }
    }
}
