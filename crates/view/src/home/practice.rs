use maud::{Markup, html};
use noughts_table::Profile;

use crate::Words;
use crate::home::ladder::{ladder, mood};
use crate::parts::board::BoardView;
use crate::parts::cast::Cast;
use crate::parts::controls::{main_button, tool};
use crate::parts::face::face;
use crate::parts::stage::{Stage, message};

/// A game against the computer, for someone who is waiting in a room.
pub fn practice(words: Words, profile: &Profile) -> Markup {
    let (round, game) = (profile.round(), profile.game());
    let cast = Cast::of(words, &round.lineup);
    Stage {
        top: html! { .tools { (tool("show_room", "back", &words.say("room.back"))) } },
        face: profile.lineup().computer.map(|level| html! { .portrait { (face(level, mood(round, level))) } }),
        message: message(cast, game.turn(), game.outcome()),
        caption: words.fill("room.practising", &[]),
        board: BoardView::new(game, cast, game.turn().filter(|_| !round.is_computers_turn())),
        celebrated: None,
        panel: html! {
            .faces { (ladder(words, profile)) }
            .controls { (main_button("play_again", "again", &words.say("play.again"), round.is_over())) }
        },
    }
    .draw()
}
