//! The buttons that apply at a table just now.

use maud::{Html, html};
use noughts_table::online::{Snapshot, Status};

use crate::Words;
use crate::parts::controls::{main_button, tool};

pub fn tools(words: Words, table: &Snapshot) -> Html {
    html! {
        .tools {
            (tool("back", "home", &words.say("table.home")))
            (tool("show_invitation", "link", &words.say("share.link")))
            @if table.you.is_some() && table.room.is_none() || table.status == Status::Waiting {
                (tool("show_profile", "pencil", &words.say("table.your_name")))
            }
            @if table.you.is_some_and(|you| !table.left[you]) && table.status != Status::Playing {
                (tool("leave", "leave", &words.say("table.leave")))
            }
        }
    }
}

pub fn controls(words: Words, table: &Snapshot, may_abandon: bool) -> Html {
    let is_open = !table.left.x && !table.left.o;
    let button =
        |command, picture, key, is_next| main_button(command, picture, &words.say(key), is_next);
    let action = |command, picture, key| tool(command, picture, &words.say(key));
    html! {
        @match (table.status, table.you) {
            (Status::Waiting, None) if is_open => (button("join", "play", "table.join", true)),
            (Status::Waiting, Some(_)) if is_open => (button("show_invitation", "share", "table.send_link", true)),
            (Status::Playing, Some(you)) if table.takeback == Some(you.other()) => {
                (button("accept_takeback", "tick", "table.accept", true))
                (button("decline_takeback", "close", "table.decline", false))
            },
            (Status::Playing, Some(you)) if table.draw_offer == Some(you.other()) => {
                (button("accept_draw", "tick", "table.accept", true))
                (button("decline_draw", "close", "table.decline", false))
            },
            (Status::Playing, Some(_)) => {
                @if may_abandon {
                    (button("abandon", "leave", "table.abandon", true))
                } @else {
                    @if table.takeback.is_none() && !table.moves.is_empty() && table.room.is_none() {
                        (action("undo", "undo", "table.take_back"))
                    }
                    @if table.may_offer_draw && table.draw_offer.is_none() { (action("offer_draw", "equals", "table.offer_draw")) }
                }
                (action("resign", "flag", "table.resign"))
            },
            (Status::Won | Status::Drawn | Status::Abandoned, you) if table.room.is_none() => {
                (tool("replay", "magnifier", &words.say("play.review")))
                @if let Some(you) = you.filter(|_| is_open) { (button("rematch", "again", "play.again", !table.rematch[you])) }
            },
            _ => {},
        }
    }
}
