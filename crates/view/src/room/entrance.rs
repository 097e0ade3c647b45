//! Joining a room, or making one.

use maud::{Html, html};
use noughts_table::profile::OFFERED_BOARDS;
use noughts_table::room::Settings;
use serde::Deserialize;

use crate::Words;
use crate::account::{Field, Forms};
use crate::frame::Share;
use crate::parts::clocks::presets;
use crate::parts::controls::{form_choice, sheet};
use crate::parts::names::board_name;

/// A room that the viewer is in.
#[derive(Deserialize)]
pub struct Recent {
    id: String,
    code: String,
}

pub fn entrance(words: Words, recent: &[Recent], forms: &Forms) -> Html {
    let code = Field { name: "code", label: "room.code", autocomplete: "off", help: None };
    let (names, lengths) =
        (OFFERED_BOARDS.map(|it| it.to_string()), [5, 10, 20, 45].map(|it| it.to_string()));
    let boards: Vec<_> = names
        .iter()
        .zip(OFFERED_BOARDS)
        .map(|(name, it)| (&**name, board_name(words, it)))
        .collect();
    let lengths: Vec<_> =
        lengths.iter().map(|it| (&**it, words.fill("room.minutes", &[("minutes", it)]))).collect();
    let choices = html! {
        p.quiet { (words.say("room.about")) }
        (form_choice(&words.say("board.title"), "board", &boards, "classic"))
        (form_choice(&words.say("clock.title"), "clock", &presets(words, "clock.usual"), "null"))
        (form_choice(&words.say("room.length"), "minutes", &lengths, &Settings::MINUTES.to_string()))
    };
    let content = html! {
        section {
            h3 { (words.say("room.join")) }
            (forms.form(words, "join_room", "room.join", forms.field(words, code)))
            @if !recent.is_empty() {
                h3 { (words.say("room.yours")) }
                .bar { @for Recent { id, code } in recent { a.button href={ "?r=" (id) } translate="no" { (code) } } }
            }
        }
        section {
            h3 { (words.say("room.host")) }
            (forms.form(words, "host_room", "room.host", choices))
        }
    };
    html! { .entrance { (sheet(words, &words.say("header.rooms"), content)) } }
}

/// Where a room's link leads, for someone who is not in it. `notice` is the key of the reason why.
pub fn door(words: Words, notice: &str, forms: &Forms) -> Html {
    let content = forms.form(
        words,
        "join_room",
        "room.join",
        html! { p role="status" { (words.say(notice)) } },
    );
    sheet(words, &words.say("header.rooms"), content)
}

pub fn link(words: Words, share: &Share) -> Html {
    share.draw(words, "room.link", html! { p.quiet { (words.say("room.link_help")) } })
}
