use maud::{Markup, html};
use noughts_engine::Side;

use super::board::BoardView;
use super::boards::guidance;
use super::cast::Cast;
use super::controls::{button, icon, main_button, toggle};
use super::picture::picture;
use super::settings::level_name;
use super::stage::{Stage, message, tally};
use crate::profile::Round;
use crate::{Lineup, Profile};

/// The game on this device.
pub fn play(profile: &Profile) -> Markup {
    let (series, round, game) = (profile.series(), profile.round(), profile.game());
    let (cast, chosen) = (Cast::of(&round.lineup), profile.lineup());
    let score = series.tally(chosen.computer).map(|tally| tally.score(chosen.you));
    let seat = |side: Side, content| {
        html! {
            button.seat.active[game.turn() == Some(side)] type="button" data-do="show_wins"
                value=(side.as_str()) data-side=(side.as_str()) aria-haspopup="dialog" title="Winning boards"
            { (content) (icon("wins")) }
        }
    };
    let panel = html! {
        (tally(Cast::of(&chosen), score.unwrap_or_default(), &seat))
        .controls {
            (button("undo", "Undo", series.can_undo()))
            (main_button("play_again", "Play again", round.is_over()))
            @if round.is_over() {
                (button("replay", "Review", true))
            } @else {
                (button("hint", "Hint", true))
            }
        }
        .tools {
            (toggle("toggle_computer", "Computer", chosen.computer.is_some()))
            (button("show_boards", "Board", true))
            (button("invite", "Invite a friend", true))
            (button("reset_score", "Reset score", true))
        }
        .tables data-keep {}
        @if !series.aside().is_empty() {
            .aside {
                h2 { "Put aside" }
                ul.cards { @for round in series.aside().iter().rev() { li { (card(round)) } } }
            }
        }
    };
    let caption = if !round.is_over() {
        guidance(game)
    } else if (chosen.computer, chosen.you) != (round.lineup.computer, round.lineup.you) {
        let you = Cast::of(&chosen);
        html! { "Next round: " (you.subject(chosen.you)) " against " (opponent(&chosen, round)) "." }
    } else if profile.settings().auto_restart {
        html! { "The next round is about to start." }
    } else {
        html! { "Ready for another round?" }
    };
    let mover = game.turn().filter(|_| !round.is_computers_turn());
    Stage {
        message: message(cast, game.turn(), game.outcome()),
        caption,
        board: BoardView::new(game, cast, mover),
        panel,
    }
    .draw()
}

fn card(round: &Round) -> Markup {
    html! {
        button type="button" data-do="return" value=(round.key) {
            (picture(&round.game, Cast::of(&round.lineup), None))
            span { strong { "Bring back your game" } " " small { "against " (opponent(&round.lineup, round)) } }
        }
    }
}

fn opponent(lineup: &Lineup, round: &Round) -> Markup {
    html! {
        bdi { (Cast::of(lineup).label(lineup.you.other())) }
        @if let Some(level) = lineup.computer { " (" (level_name(level, round.game.board())) ")" }
    }
}
