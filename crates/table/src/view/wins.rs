use maud::{Markup, html};
use noughts_engine::Side;

use super::cast::Cast;
use super::picture::picture;
use crate::Device;
use crate::device::Series;

/// The contents of the dialog of winning boards.
pub fn wins(device: &Device) -> Markup {
    let (series, cast) = (device.series(), Cast::of_device(device));
    let score = series.table().score();
    html! {
        h2 #dialog-title { "Winning boards" }
        @for (side, total) in [(Side::X, score.x), (Side::O, score.o)] {
            section {
                h3 { (cast.badge(side)) " " bdi { (cast.label(side)) } }
                @if total == 0 { p.quiet { "No wins yet." } }
                @if total as usize > Series::WINS_KEPT {
                    p.quiet { "The latest " (Series::WINS_KEPT) " of " (total) " wins." }
                }
                .gallery {
                    @for (game, number) in series.wins(side).zip((1..=total).rev()) {
                        (picture(game, cast, Some(&format!("Win {number}, in {} moves", game.moves().len()))))
                    }
                }
            }
        }
    }
}
