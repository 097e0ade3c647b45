use maud::{Markup, html};
use serde::Deserialize;

use crate::Words;
use crate::parts::controls::{icon, tool};

/// How the viewer is doing in the room that paired them. A host keeps its controls here.
#[derive(Deserialize)]
pub struct Banner {
    place: u32,
    members: u32,
    points: u32,
    /// Whether another round is to come.
    pub is_pairing: bool,
    is_paused: bool,
    is_host: bool,
}

impl Banner {
    pub fn draw(&self, words: Words) -> Markup {
        let place = words.fill("room.place", &[("place", &self.place), ("total", &self.members)]);
        html! {
            .tools.banner {
                span { (icon("cup")) " " (place) } " "
                @if self.is_host {
                    @match self.is_paused {
                        true => (tool("resume", "play", &words.say("replay.resume"))),
                        false => (tool("pause", "pause", &words.say("room.pause"))),
                    }
                    (tool("finish", "flag", &words.say("room.finish")))
                } @else {
                    span { (words.count("room.points", self.points, &[])) }
                }
            }
        }
    }
}
