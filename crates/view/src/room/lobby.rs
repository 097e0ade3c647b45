use maud::{Html, html};
use noughts_table::room::{Standing, Status};

use crate::Words;
use crate::parts::controls::{icon, main_button};
use crate::room::Stay;
use crate::room::standings::{podium, progress, standings, who};

/// A pupil sees the leaders and themselves, and nobody is shown who is last.
const LEADERS: usize = 5;

/// A member's screen, when they have no round to play.
pub fn lobby(words: Words, Stay { room, is_lost, .. }: &Stay) -> Html {
    let is_you = |member: &Standing| room.you == Some(member.id);
    let shown =
        room.members.iter().enumerate().filter(|&(index, it)| index < LEADERS || is_you(it));
    let shown: Vec<_> = shown.map(|(_, member)| member).collect();
    let you = room.members.iter().find(|it| is_you(it));
    let wait = match room.status {
        Status::Waiting => "room.starting_soon",
        _ if room.table.is_some() => "room.playing",
        _ => "room.finding",
    };
    html! {
        article.sheet.lobby {
            @if let Some(you) = you { h2 { (who(words, you)) } }
            (progress(words, room, *is_lost, wait))
            @if room.status == Status::Over {
                (podium(words, room))
            } @else if room.table.is_some() {
                .controls { (main_button("show_round", "play", &words.say("room.your_round"), true)) }
            } @else {
                .controls { (main_button("practise", "robot", &words.say("room.practise"), true)) }
            }
            @if room.status != Status::Waiting { (standings(words, room, &shown)) }
            .controls {
                @if let Some(you) = you.filter(|_| room.typed_names) {
                    button data-do="show_member" value=(String::from(you.id)) { (icon("pencil")) (words.say("table.your_name")) }
                }
                button data-do="hand_over" { (icon("swap")) (words.say("room.hand_over")) }
                button data-do="leave_room" { (icon("leave")) (words.say("table.leave")) }
            }
        }
    }
}
