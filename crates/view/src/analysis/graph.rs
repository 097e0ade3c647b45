//! Who led at each move, with X upwards. A slider lies over it, for pointers and keys alike.

use maud::{Html, html};
use noughts_engine::Side;

use crate::advice;
use crate::analysis::findings::Course;
use crate::analysis::tree::Tree;
use crate::analysis::verdict::CERTAIN;
use crate::parts::cast::Cast;

pub fn graph(cast: Cast, tree: &Tree, course: &Course) -> Html {
    let (words, line, step) = (cast.words, tree.line(), tree.step());
    let length = line.moves().len();
    let spoken = course.verdicts.get(step).map(|verdict| {
        words
            .fill("analysis.at_move", &[("number", &step), ("verdict", &verdict.plain_label(cast))])
    });
    html! {
        .graph dir="ltr" aria-busy=(!course.is_whole) {
            .sides aria-hidden="true" { (cast.badge(Side::X)) (cast.badge(Side::O)) }
            .plot {
                svg aria-hidden="true" {
                    (areas(course, length))
                    line.middle x1="0" x2="100%" y1="50%" y2="50%" {}
                    line.cursor x1=(percent(step, length)) x2=(percent(step, length)) y1="0" y2="100%" {}
                    @for mistake in &course.turning_points {
                        @let lead = course.verdicts.get(mistake.index + 1).map_or(0, |it| it.lead_of_x());
                        circle cx=(percent(mistake.index + 1, length)) cy={ (50 - lead * 50 / CERTAIN) "%" } r="5" {}
                    }
                }
                input #step type="range" data-do="step" min="0" max=(length) value=(step)
                    aria-label=(words.say("analysis.graph")) aria-valuetext=[spoken];
            }
        }
        @if !course.turning_points.is_empty() {
            .turning-points role="group" aria-labelledby="turning-points" {
                h2 #turning-points { (words.say("analysis.turning_points")) }
                @for &mistake in &course.turning_points {
                    @let (number, played) = (mistake.index + 1, line.moves()[mistake.index]);
                    button.chip data-do="step" value=(number) dir="ltr" data-side=(line.side_of_move(mistake.index).as_str())
                        aria-description=(advice::mistake(words, played, mistake))
                    { small { (number) } " " (played.name()) "?" }
                }
            }
        }
    }
}

/// One outline, seen through each half of the plot in that side's colour.
fn areas(course: &Course, length: usize) -> Html {
    let outline = html! {
        "M0 0"
        @for (step, verdict) in course.verdicts.iter().enumerate() { "L" (step) " " (-verdict.lead_of_x()) }
        "V0z"
    };
    html! {
        @for (side, y, top) in [(Side::X, "0", -CERTAIN), (Side::O, "50%", 0)] {
            svg y=(y) height="50%" viewBox={ "0 " (top) " " (length.max(1)) " " (CERTAIN) } preserveAspectRatio="none" {
                path data-side=(side.as_str()) d=(outline) {}
            }
        }
    }
}

/// To a tenth, without the weight of formatting floats.
fn percent(step: usize, length: usize) -> String {
    let permille = step * 1000 / length.max(1);
    format!("{}.{}%", permille / 10, permille % 10)
}
