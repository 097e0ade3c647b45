use maud::{Markup, html};
use noughts_engine::{Outcome, Side};

use super::cast::Cast;
use super::picture::picture;
use crate::profile::{Tally, Wins};
use crate::{Lineup, Profile};

/// The contents of the dialog of winning boards, with those of whoever sits at `first` on top.
pub fn wins(profile: &Profile, first: Side) -> Markup {
    let (lineup, none) = (profile.lineup(), Tally::default());
    let tally = profile.series().tally(lineup.computer).unwrap_or(&none);
    html! {
        h2 #dialog-title { "Winning boards" }
        @for side in [first, first.other()] {
            (section(&lineup, side, if side == lineup.you { &tally.yours } else { &tally.theirs }))
        }
    }
}

fn section(lineup: &Lineup, side: Side, Wins { count, boards }: &Wins) -> Markup {
    let cast = Cast::of(lineup);
    html! {
        section {
            h3 { (cast.badge(side)) " " bdi { (cast.label(side)) } }
            @if *count == 0 { p.quiet { "No wins yet." } }
            @if *count as usize > boards.len() {
                p.quiet { "The latest " (boards.len()) " of " (count) " wins." }
            }
            .gallery {
                @for (game, number) in boards.iter().rev().zip((1..=*count).rev()) {
                    // The two may have sat the other way round then.
                    @let is_as_now = game.outcome() == Some(Outcome::Won(side));
                    @let then = lineup.clone().seated(if is_as_now { lineup.you } else { lineup.you.other() });
                    (picture(game, Cast::of(&then), Some(&format!("Win {number}, in {} moves", game.moves().len()))))
                }
            }
        }
    }
}
