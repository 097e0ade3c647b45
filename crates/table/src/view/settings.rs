use maud::{Markup, html};
use noughts_engine::computer::Level;
use noughts_engine::{Board, Side};

use super::cast::Cast;
use super::controls::{choice, icon, switch};
use crate::{Player, Profile, Starter};

const PALETTE: [&str; 14] =
    ["X", "O", "★", "♥", "🐼", "🐶", "🦊", "🐸", "🦄", "🦖", "🚀", "⚽", "🌈", "🍕"];

/// The contents of the settings dialog.
pub fn settings(profile: &Profile) -> Markup {
    let (settings, lineup) = (profile.settings(), profile.lineup());
    let cast = Cast::of(&lineup);
    let levels =
        Level::ALL.map(|level| (level.as_str(), level_name(level, profile.game().board())));
    let starters = [("x", cast.symbol(Side::X)), ("alternate", "Alternate"), ("random", "Random")];
    let starter = match settings.starter {
        Starter::X => "x",
        Starter::Alternate => "alternate",
        Starter::Random => "random",
    };
    // The computer takes a symbol of its own to either seat, so then the seats go by their letters.
    let seatings = Side::BOTH.map(|side| lineup.clone().seated(side.other()).players[side].clone());
    let sides = match seatings.each_ref().map(|player| player.symbol.as_str()) {
        [x, o] if x != o => [("x", x), ("o", o)],
        _ => [("x", "X"), ("o", "O")],
    };
    html! {
        h2 #dialog-title { "Settings" }
        section {
            (switch("Play against the computer", "toggle_computer", settings.computer))
            (choice("Level", "level", &levels, settings.level.as_str()))
            (choice("The computer plays", "computer_side", &sides, settings.computer_side.as_str()))
        }
        section { (player_fields(&lineup.players[lineup.you], lineup.you, "Player 1")) }
        section {
            (player_fields(&lineup.players[lineup.you.other()], lineup.you.other(), "Player 2"))
            button type="button" data-do="swap_symbols" { "Swap symbols" }
        }
        section {
            (choice("Who starts", "starter", &starters, starter))
            (switch("Start the next round automatically", "toggle_auto_restart", settings.auto_restart))
        }
        section { button data-do="replay" { "Replay or share this game" } }
    }
}

pub fn level_name(level: Level, board: Board) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
        Level::Best if board == Board::CLASSIC => "Unbeatable",
        Level::Best => "Best",
    }
}

/// The name and symbol of whoever sits at `side`.
pub fn player_fields(player: &Player, side: Side, title: &str) -> Markup {
    let side = side.as_str();
    let tab_stop = PALETTE.iter().position(|&symbol| symbol == player.symbol.as_str()).unwrap_or(0);
    html! {
        fieldset.player data-side=(side) {
            legend { (title) }
            .fields {
                label {
                    "Name"
                    input type="text" data-do="name" data-for=(side) value=(player.name.as_str())
                        autocomplete="off" dir="auto";
                }
                label {
                    "Symbol"
                    input.symbol type="text" data-do="symbol" data-for=(side) value=(player.symbol.as_str())
                        autocomplete="off" spellcheck="false" required;
                }
                button.round type="button" data-do="copy_symbol" value=(player.symbol.as_str())
                    aria-label="Copy symbol" title="Copy symbol" { (icon("copy")) }
            }
            p.error role="alert" {}
            .palette role="toolbar" aria-label="Ready-made symbols" {
                @for (place, symbol) in PALETTE.into_iter().enumerate() {
                    button type="button" data-do="symbol" data-for=(side) value=(symbol)
                        tabindex=(if place == tab_stop { "0" } else { "-1" })
                        aria-pressed=(player.symbol.as_str() == symbol) { (symbol) }
                }
            }
        }
    }
}
