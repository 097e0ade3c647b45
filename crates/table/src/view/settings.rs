use maud::{Markup, html};
use noughts_engine::computer::Level;
use noughts_engine::{Board, Side};

use super::cast::{Cast, seat_name};
use super::controls::{choice, icon, switch};
use crate::{Device, Starter};

const PALETTE: [&str; 14] =
    ["X", "O", "★", "♥", "🐼", "🐶", "🦊", "🐸", "🦄", "🦖", "🚀", "⚽", "🌈", "🍕"];

/// The contents of the settings dialog.
pub fn settings(device: &Device) -> Markup {
    let settings = device.settings();
    let cast = Cast::of_device(device);
    let levels = Level::ALL.map(|level| (level.as_str(), level_name(level, device.game().board())));
    let sides = Side::BOTH.map(|side| (side.as_str(), cast.symbol(side)));
    let starters = [sides[0], ("alternate", "Alternate"), ("random", "Random")];
    let starter = match settings.starter {
        Starter::X => "x",
        Starter::Alternate => "alternate",
        Starter::Random => "random",
    };
    html! {
        h2 #dialog-title { "Settings" }
        section {
            (switch("Play against the computer", "toggle_computer", settings.computer))
            (choice("Level", "level", &levels, settings.level.as_str()))
            (choice("The computer plays", "computer_side", &sides, settings.computer_side.as_str()))
        }
        @for side in Side::BOTH { section { (player(device, side, seat_name(side))) } }
        section {
            (choice("Who starts", "starter", &starters, starter))
            (switch("Start the next round automatically", "toggle_auto_restart", settings.auto_restart))
        }
        section { button data-do="replay" { "Replay or share this game" } }
    }
}

/// The contents of the dialog for how to appear at an online table.
pub fn profile(device: &Device) -> Markup {
    html! {
        h2 #dialog-title { "Your name and symbol" }
        section { (player(device, device.owner(), "What the others see")) }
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

fn player(device: &Device, side: Side, title: &str) -> Markup {
    let player = &device.players()[side];
    let side = side.as_str();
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
            .palette role="group" aria-label="Ready-made symbols" {
                @for symbol in PALETTE {
                    button type="button" data-do="symbol" data-for=(side) value=(symbol)
                        aria-pressed=(player.symbol.as_str() == symbol) { (symbol) }
                }
            }
        }
    }
}
