//! The game in a replay link survives being shared again, and can be drawn, judged and resumed.

#![no_main]

use noughts_engine::Game;
use noughts_engine::computer::{self, Budget};
use noughts_fuzz::KEYS;
use noughts_table::profile::Action;
use noughts_table::{Lineup, Profile};
use noughts_view::home;
use noughts_view::replay::{Replay, Review, Values};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(game) = text.parse::<Game>() else { return };
    assert_eq!(game.to_string().parse().as_ref(), Ok(&game));

    let mut profile = Profile::default();
    let resumed = profile.apply(Action::Resume(game.clone(), None), 0);
    assert_eq!(resumed.is_ok(), game.outcome().is_none());
    assert_eq!(resumed.is_ok(), profile.game() == &game);
    home::play(KEYS, &profile);

    let mistake = computer::review(&game, Budget::nodes(100));
    let review = mistake.map_or(Review::NothingFound, Review::Found);
    let steps = [0, mistake.map_or(0, |mistake| mistake.index + 1), game.moves().len()];
    let replay = Replay { game, stop: None, lineup: Lineup::plain(), past: None, review };
    for step in steps {
        replay.draw(KEYS, step, &Values::Hidden);
    }
});
