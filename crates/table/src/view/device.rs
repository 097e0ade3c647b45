use maud::{Markup, html};
use noughts_engine::Side;

use super::board::BoardView;
use super::boards::guidance;
use super::cast::Cast;
use super::controls::{button, icon, main_button, toggle};
use super::stage::{Stage, message, tally};
use crate::Device;

/// The game on this device.
pub fn device(device: &Device) -> Markup {
    let (game, cast) = (device.game(), Cast::of_device(device));
    let mover = game.turn().filter(|_| !device.is_computers_turn());
    let seat = |side: Side, content| {
        html! {
            button.seat.active[game.turn() == Some(side)] type="button" data-do="show_wins"
                data-side=(side.as_str()) aria-haspopup="dialog" title="Winning boards" { (content) (icon("wins")) }
        }
    };
    let panel = html! {
        (tally(cast, device.series().table().score(), &seat))
        .controls {
            (button("undo", "Undo", device.can_undo()))
            (main_button("play_again", "Play again", game.outcome().is_some()))
            @if game.outcome().is_some() {
                (button("replay", "Review", true))
            } @else {
                (button("hint", "Hint", true))
            }
        }
        .tools {
            (toggle("toggle_computer", "Computer", device.computer().is_some()))
            (button("show_boards", "Board", true))
            (button("invite", "Invite a friend", true))
            (button("reset_score", "Reset score", true))
        }
        .tables data-keep {}
    };
    let caption = match game.outcome() {
        None => guidance(game),
        Some(_) if device.settings().auto_restart => html! { "The next round is about to start." },
        Some(_) => html! { "Ready for another round?" },
    };
    Stage {
        message: message(cast, game.turn(), game.outcome()),
        caption,
        board: BoardView::new(game, cast, mover),
        panel,
    }
    .draw()
}
