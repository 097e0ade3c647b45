use maud::{Markup, html};
use noughts_engine::Side;

use super::board::BoardView;
use super::cast::Cast;
use super::controls::{button, icon, main_button};
use super::stage::{Stage, message, rule, tally};
use crate::Device;

/// The game on this device.
pub fn device(device: &Device) -> Markup {
    let (game, cast) = (device.game(), Cast::of_device(device));
    let seat = |side: Side, content| {
        html! {
            button.seat.active[game.turn() == Some(side)] type="button" data-do="show_wins"
                data-side=(side.as_str()) aria-haspopup="dialog" title="Winning boards" { (content) }
        }
    };
    let panel = html! {
        (tally(cast, device.series().table().score(), &seat))
        .controls {
            (button("undo", "Undo", device.can_undo()))
            (main_button("play_again", "Play again", game.outcome().is_some()))
        }
        .tools {
            button type="button" data-do="toggle_computer" aria-pressed=(device.computer().is_some()) {
                (icon("computer")) span { "Computer" }
            }
            (button("invite", "Invite a friend", true))
            (button("reset_score", "Reset score", true))
        }
        .tables data-keep {}
    };
    Stage {
        message: message(cast, game.turn(), game.outcome()),
        caption: rule(game),
        board: BoardView { game, cast, mover: game.turn().filter(|_| !device.is_computers_turn()) },
        panel,
    }
    .draw()
}
