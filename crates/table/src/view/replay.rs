use maud::{Markup, html};
use noughts_engine::{Game, Outcome, Side};

use super::board::BoardView;
use super::cast::Cast;
use super::controls::{button, icon, main_button};
use super::picture::picture;
use super::stage::{Stage, message, rule};
use crate::Player;

/// A game to step through.
pub struct Replay {
    pub game: Game,
    pub resigned: Option<Side>,
    /// Which game this is, if it is one of a history.
    pub title: String,
    /// Whether it is still being played at a table.
    pub is_live: bool,
}

impl Replay {
    /// The position after `step` moves.
    pub fn draw(&self, step: usize) -> Markup {
        let (players, position) = (Player::plain_pair(), self.game.after(step));
        let cast = Cast::of_strangers(&players);
        let length = self.game.moves().len();
        let stepper = |command: &str, label: &str, enabled: bool| {
            html! {
                button.round data-do=(command) aria-label=(label) title=(label)
                    aria-disabled=[(!enabled).then_some("true")] { (icon(command)) }
            }
        };
        let panel = html! {
            .stepper {
                (stepper("previous", "Previous move", step > 0))
                input #step type="range" data-do="step" min="0" max=(length) value=(step) aria-label="Move";
                (stepper("next", "Next move", step < length))
            }
            .controls {
                @if self.outcome().is_none() {
                    (main_button("resume", "Resume", true))
                } @else if step < length {
                    (main_button("to_end", "Skip to the end", false))
                } @else {
                    (main_button("to_start", "From the start", false))
                }
            }
            .tools {
                (button("back", "Back", true))
                (button("share", "Share", true))
            }
        };
        let message = match self.outcome() {
            _ if step == 0 => html! { "The start" },
            _ if step < length => html! { "Move " (step) " of " (length) },
            None => html! { "Unfinished" },
            outcome => message(cast, None, outcome),
        };
        let caption = match self.resigned {
            Some(side) if step == length => html! { (cast.subject(side)) " resigned." },
            _ if self.title.is_empty() => rule(&position),
            _ => html! { bdi { (self.title) } },
        };
        Stage { message, caption, board: BoardView { game: &position, cast, mover: None }, panel }
            .draw()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.resigned.map(|loser| Outcome::Won(loser.other())).or(self.game.outcome())
    }
}

/// A small picture of a game in a list.
pub fn thumbnail(game: &Game) -> Markup {
    let description = format!("The board after {} moves", game.moves().len());
    picture(game, Cast::of_strangers(&Player::plain_pair()), &description)
}
