use maud::{Html, html};
use noughts_engine::Side;
use noughts_table::Player;
use noughts_table::online::{ClockFace, Snapshot, Status};

use crate::Words;
use crate::frame::Share;
use crate::parts::appearance::appearance as fields;
use crate::parts::clocks::{preset_of, presets};
use crate::parts::controls::{choice, dialog};

/// How the viewer appears in `seat`.
pub fn appearance(words: Words, player: &Player, seat: Side) -> Html {
    let content = html! {
        section { p.quiet { (words.say("table.others_see")) } (fields(words, player, seat, true)) }
    };
    dialog(words, &words.say("table.appearance"), content)
}

/// A table's link, and the address of its QR code.
pub fn invitation(words: Words, share: &Share, code: &str, table: &Snapshot) -> Html {
    let is_waiting = table.status == Status::Waiting;
    let clock = preset_of(table.clock.as_ref().and_then(ClockFace::control));
    let (title, explanation) = match is_waiting {
        true => ("opponent.invite", "share.invitation"),
        false => ("share.table", "share.to_watch"),
    };
    let explanation = html! {
        @if is_waiting && table.you.is_some() {
            (choice(&words.say("clock.title"), "set_clock", &presets(words, "clock.none"), clock))
        }
        img.qr src=(code) alt=(words.say("share.qr"));
        p.quiet { (words.say(explanation)) }
    };
    share.draw(words, title, explanation)
}

/// Stands in for a table whose server is away.
pub fn reconnecting(words: Words) -> Html {
    html! {
        article.sheet {
            h2 role="status" { (words.say("table.reconnecting")) }
            a href="./" { (words.say("table.play_here")) }
        }
    }
}
