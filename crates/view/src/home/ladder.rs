//! The five opponents: which are beaten, whom to try next, and how the one in play feels.

use maud::{Html, html};
use noughts_engine::computer::Level;
use noughts_engine::{Board, Game, Outcome};
use noughts_table::profile::Offer;
use noughts_table::{Lineup, Profile};

use crate::Words;
use crate::home::boards::example;
use crate::parts::controls::icon;
use crate::parts::face::{Mood, face};
use crate::parts::names::{board_name, level_name};

pub fn ladder(words: Words, profile: &Profile) -> Html {
    let series = profile.series();
    levels(words, series.board(), profile.lineup().computer, &|level| series.has_passed(level))
}

pub fn levels(
    words: Words,
    board: Board,
    chosen: Option<Level>,
    has_passed: &dyn Fn(Level) -> bool,
) -> Html {
    html! {
        .ladder role="group" aria-label=(words.say("ladder.title")) {
            @for level in Level::ALL {
                @let (prize, key) = prize(level);
                button data-do="level" value=(level.as_str()) aria-pressed=(chosen == Some(level))
                    title=(level_name(words, level, board)) aria-description=[has_passed(level).then(|| words.say(key))]
                {
                    (face(level, Mood::Calm))
                    span { (level_name(words, level, board)) }
                    @if has_passed(level) { (icon(prize)) }
                }
            }
        }
    }
}

/// Its icon, and the key of what it means.
fn prize(level: Level) -> (&'static str, &'static str) {
    if level == Level::Best { ("medal", "ladder.medal") } else { ("star", "ladder.beaten") }
}

pub fn offer(words: Words, offer: Offer, board: Board) -> Html {
    let opponent = |key, level| {
        let label = words.fill(key, &[("level", &level_name(words, level, board))]);
        (face(level, Mood::Calm), label)
    };
    let (picture, label) = match offer {
        Offer::Harder(level) => opponent("ladder.harder", level),
        Offer::Easier(level) => opponent("ladder.easier", level),
        Offer::Bigger(next) => (
            example(words, next),
            words.fill("ladder.bigger", &[("board", &board_name(words, next))]),
        ),
    };
    html! { button.offer.main.primary data-do="take_offer" { (picture) span { (label) } } }
}

/// The opponent in play, who opens the choice of level.
pub fn portrait(words: Words, profile: &Profile, level: Level) -> Html {
    html! {
        button.portrait data-do="show_player" value=(profile.lineup().you.other().as_str())
            aria-label=(words.say("ladder.title")) aria-haspopup="dialog"
        { (face(level, mood(profile.game(), &profile.round().lineup, level))) @if profile.series().has_passed(level) { (icon(prize(level).0)) } }
    }
}

/// An opponent who has been chosen for the next round has no feelings about this one.
pub fn mood(game: &Game, lineup: &Lineup, level: Level) -> Mood {
    match game.outcome() {
        _ if lineup.computer != Some(level) => Mood::Calm,
        Some(Outcome::Won(side)) if side == lineup.you => Mood::Amazed,
        Some(_) => Mood::Glad,
        None if game.turn() == Some(lineup.you) => Mood::Calm,
        None if is_threatened(game) => Mood::Worried,
        None => Mood::Thinking,
    }
}

/// Whether a careless move would lose at once. Of any two, at most one blocks a given threat.
fn is_threatened(game: &Game) -> bool {
    let after = |game: &Game, square| {
        let mut next = game.clone();
        next.play(square).map(|()| next).ok()
    };
    let has_won = |game: Game| matches!(game.outcome(), Some(Outcome::Won(_)));
    let mut careless = game.legal_moves().take(2).filter_map(|square| after(game, square));
    careless.any(|game| game.legal_moves().filter_map(|square| after(&game, square)).any(has_won))
}
