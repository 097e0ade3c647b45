//! The fields in which a player chooses a name and a symbol.

use maud::{Html, html};
use noughts_engine::Side;
use noughts_table::Player;

use crate::Words;
use crate::parts::controls::icon;

const PALETTE: [&str; 14] =
    ["X", "O", "★", "♥", "🐼", "🐶", "🦊", "🐸", "🦄", "🦖", "🚀", "⚽", "🌈", "🍕"];

/// For whoever sits at `side`. The computer has a symbol, but no name to change.
pub fn appearance(words: Words, player: &Player, side: Side, has_name: bool) -> Html {
    let (side, chosen, copy) = (side.as_str(), player.symbol.as_str(), words.say("player.copy"));
    let tab_stop = PALETTE.iter().position(|&symbol| symbol == chosen).unwrap_or(0);
    html! {
        fieldset.player data-side=(side) aria-label=(words.say("player.appearance")) {
            .fields {
                @if has_name {
                    label.wide {
                        (words.say("player.name"))
                        input type="text" data-do="name" data-for=(side) value=(player.name.as_str())
                            autocomplete="off" dir="auto";
                    }
                }
                label {
                    (words.say("player.symbol"))
                    input.symbol type="text" data-do="symbol" data-for=(side) value=(chosen)
                        autocomplete="off" spellcheck="false" required;
                }
                button.round data-do="copy_symbol" value=(chosen) aria-label=(copy) title=(copy) { (icon("copy")) }
            }
            p.error role="alert" {}
            .palette role="toolbar" dir="ltr" translate="no" aria-label=(words.say("player.palette")) {
                @for (place, symbol) in PALETTE.into_iter().enumerate() {
                    button data-do="symbol" data-for=(side) value=(symbol)
                        tabindex=(if place == tab_stop { "0" } else { "-1" })
                        aria-pressed=(chosen == symbol) { (symbol) }
                }
            }
        }
    }
}
