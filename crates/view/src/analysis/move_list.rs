//! The moves of the line that is being followed, with the way into each other branch.

use maud::{Html, html};

use crate::Words;
use crate::analysis::findings::Course;
use crate::analysis::tree::Tree;

/// The list is one tab stop, since the arrow keys step through it. A branch is a stop of its own.
pub fn move_list(words: Words, tree: &Tree, course: &Course) -> Html {
    let line = tree.line();
    html! {
        .heading {
            h2 #moves-title { (words.say("analysis.moves")) }
            @if !tree.is_on_main_line() { button.chip data-do="main_line" { (words.say("analysis.main_line")) } }
        }
        @if line.moves().is_empty() {
            p.quiet.no-moves { (words.say("analysis.no_moves")) }
        } @else {
            ol #moves.moves dir="ltr" tabindex="0" aria-labelledby="moves-title" {
                @for (index, square) in line.moves().iter().enumerate() {
                    li data-side=(line.side_of_move(index).as_str()) {
                        button.chip data-do="step" value=(index + 1) tabindex="-1" aria-current=[(index + 1 == tree.step()).then_some("step")] {
                            small { (index + 1) } " " (square.name())
                            @if course.mistake_at(index).is_some() { "?" }
                        }
                        @for other in tree.alternatives(index) {
                            button.chip.branch data-do="branch" value={ (index) " " (other.name()) }
                                aria-label=(words.fill("analysis.branch", &[("number", &(index + 1)), ("square", &other.name())]))
                            { (other.name()) }
                        }
                    }
                }
            }
        }
    }
}
