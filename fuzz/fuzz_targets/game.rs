//! The game in a replay link survives being shared again, and can be drawn, judged and resumed.

#![no_main]

use noughts_engine::Game;
use noughts_engine::computer::{self, Budget};
use noughts_table::Device;
use noughts_table::device::Action;
use noughts_table::view::{self, Replay, Review, Values};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(game) = text.parse::<Game>() else { return };
    assert_eq!(game.to_string().parse().as_ref(), Ok(&game));

    let mut device = Device::default();
    device.apply(Action::Resume(game.clone(), None), 0).expect("a new device has room");
    assert_eq!(device.game(), &game);
    view::device(&device);
    view::thumbnail(&game);

    let mistake = computer::review(&game, Budget::nodes(100));
    let review = mistake.map_or(Review::NothingFound, Review::Found);
    let steps = [0, mistake.map_or(0, |mistake| mistake.index + 1), game.moves().len()];
    let replay = Replay { game, resigned: None, title: String::new(), is_live: false, review };
    for step in steps {
        replay.draw(step, &Values::Hidden);
    }
});
