use maud::{Html, html};
use noughts_table::room::Status;
use serde::Deserialize;

use crate::Words;
use crate::parts::controls::{icon, tool};
use crate::room::halt;

/// What a table shows of the room that paired its players.
#[derive(Deserialize)]
pub struct Banner {
    place: u32,
    members: u32,
    points: u32,
    status: Status,
    left_ms: u32,
}

impl Banner {
    pub fn draw(&self, words: Words) -> Html {
        let place = words.fill("room.place", &[("place", &self.place), ("total", &self.members)]);
        html! {
            .tools.banner {
                (tool("show_room", "class", &words.say("room.standings")))
                span { (icon("cup")) " " (place) } " "
                span { (words.count("room.points", self.points, &[])) }
            }
        }
    }

    /// What comes after a round.
    pub fn outlook(&self, words: Words) -> Html {
        let next =
            if self.status == Status::Waiting { "room.starting_soon" } else { "room.finding" };
        let key = halt(self.status, self.left_ms).unwrap_or(next);
        html! { p.quiet { (words.say(key)) } }
    }
}
