//! What tapping a player opens: how they appear, and the boards that they have won.

use maud::{Html, html};
use noughts_engine::{Outcome, Side};
use noughts_table::profile::{Tally, Wins};
use noughts_table::{Lineup, Profile};

use crate::Words;
use crate::home::ladder::ladder;
use crate::parts::appearance::appearance;
use crate::parts::cast::Cast;
use crate::parts::controls::{choice, dialog, icon, switch};
use crate::parts::gomoku::is_gomoku;
use crate::parts::picture::picture;

/// Of Player 1, or else of their opponent.
pub fn player(words: Words, profile: &Profile, is_player_one: bool) -> Html {
    let (lineup, none) = (profile.lineup(), Tally::default());
    let tally = profile.series().tally(lineup.computer).unwrap_or(&none);
    let (side, wins) = match is_player_one {
        true => (lineup.you, &tally.yours),
        false => (lineup.you.other(), &tally.theirs),
    };
    let is_computer = lineup.computer_side() == Some(side);
    let content = html! {
        @if is_computer { section { (ladder(words, profile)) (computer_side(words, &lineup)) } }
        section {
            (appearance(words, &lineup.players[side], side, !is_computer))
            button data-do="swap_symbols" { (icon("swap")) (words.say("player.swap")) }
            @if is_gomoku(profile.game().board()) {
                (switch("toggle_stones", &words.say("settings.stones"), profile.settings().stones))
            }
        }
        @if wins.count > 0 { (gallery(words, &lineup, side, wins)) }
    };
    let cast = Cast::of(words, &lineup);
    dialog(words, &if is_computer { cast.label(side) } else { cast.title(side) }, content)
}

fn computer_side(words: Words, lineup: &Lineup) -> Html {
    // The computer takes a symbol of its own to either seat, so then the seats go by their letters.
    let seatings = Side::BOTH.map(|side| lineup.clone().seated(side.other()).players[side].clone());
    let [x, o] = match seatings.each_ref().map(|player| player.symbol.as_str()) {
        [x, o] if x != o => [x, o],
        _ => ["X", "O"],
    };
    let sides = [("x", html! { bdi { (x) } }), ("o", html! { bdi { (o) } })];
    choice(&words.say("ladder.side"), "computer_side", &sides, lineup.you.other().as_str())
}

fn gallery(words: Words, lineup: &Lineup, side: Side, Wins { count, boards }: &Wins) -> Html {
    html! {
        section {
            h3 { (icon("cup")) " " (words.say("wins.title")) }
            @if *count as usize > boards.len() {
                p.quiet { (words.count("wins.latest", *count, &[("shown", &boards.len())])) }
            }
            .gallery {
                @for (game, number) in boards.iter().rev().zip((1..=*count).rev()) {
                    // The two may have sat the other way round then.
                    @let is_as_now = game.outcome() == Some(Outcome::Won(side));
                    @let then = lineup.clone().seated(if is_as_now { lineup.you } else { lineup.you.other() });
                    @let description = words.count("wins.picture", game.moves().len() as u32, &[("number", &number)]);
                    (picture(game, Cast::of(words, &then), Some(description)))
                }
            }
        }
    }
}
