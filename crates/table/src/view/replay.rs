use maud::{Markup, html};
use noughts_engine::computer::{Mistake, Value};
use noughts_engine::{Game, Outcome, Side, Square};

use super::advice;
use super::board::BoardView;
use super::boards::guidance;
use super::cast::Cast;
use super::controls::{button, icon, main_button, toggle};
use super::picture::picture;
use super::stage::{Stage, message};
use crate::Player;

/// A game to step through.
pub struct Replay {
    pub game: Game,
    pub resigned: Option<Side>,
    /// Which game this is, if it is one of a history.
    pub title: String,
    /// Whether it is still being played at a table, where the computer's help would be cheating.
    pub is_live: bool,
    pub review: Review,
}

#[derive(Clone, Copy)]
pub enum Review {
    Thinking,
    Found(Mistake),
    NothingFound,
}

/// Whether the free squares show what they lead to.
pub enum Values {
    Hidden,
    Thinking,
    Proved(Vec<(Square, Value)>),
}

impl Replay {
    /// The position after `step` moves.
    pub fn draw(&self, step: usize, values: &Values) -> Markup {
        let (players, position) = (Player::plain_pair(), self.game.after(step));
        let cast = Cast::of_strangers(&players);
        let length = self.game.moves().len();
        let mistake = match self.review {
            Review::Found(mistake)
                if mistake.index + 1 == step && matches!(values, Values::Hidden) =>
            {
                Some(mistake)
            }
            _ => None,
        };
        let mut board = BoardView::new(&position, cast, None);
        board.better = mistake.map(|mistake| mistake.better);
        if let Values::Proved(values) = values {
            board.values = values;
        }
        let message = match self.outcome() {
            _ if step == 0 => html! { "The start" },
            _ if step < length => html! { "Move " (step) " of " (length) },
            None => html! { "Unfinished" },
            outcome => message(cast, None, outcome),
        };
        let caption = html! {
            @match (mistake.zip(position.last_move()), values, position.turn(), self.resigned) {
                (Some((mistake, played)), ..) => strong.advice { (advice::mistake(played, mistake)) },
                (_, Values::Thinking, Some(_), _) => "Working it out…",
                (_, Values::Proved(proved), Some(_), _) if proved.is_empty() => "Nothing could be proved from here.",
                (_, Values::Proved(_), Some(side), _) => {
                    "What each square leads to for " (cast.badge(side)) ", with best play: win, draw or loss."
                },
                (.., Some(side)) if step == length => { (cast.subject(side)) " resigned." },
                _ if self.title.is_empty() => (guidance(&position)),
                _ => bdi { (self.title) },
            }
        };
        Stage { message, caption, board, panel: self.panel(step, values) }.draw()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome_given(self.resigned)
    }

    fn panel(&self, step: usize, values: &Values) -> Markup {
        let length = self.game.moves().len();
        let stepper = |command: &str, label: &str, enabled: bool| {
            html! {
                button.round data-do=(command) aria-label=(label) title=(label)
                    aria-disabled=[(!enabled).then_some("true")] { (icon(command)) }
            }
        };
        html! {
            .stepper {
                (stepper("previous", "Previous move", step > 0))
                input #step type="range" data-do="step" min="0" max=(length) value=(step) aria-label="Move";
                (stepper("next", "Next move", step < length))
            }
            .controls {
                @match self.review {
                    _ if self.outcome().is_none() => (main_button("resume", "Resume", true)),
                    Review::Found(Mistake { index, .. }) => {
                        button.primary[index + 1 != step] data-do="turning_point" value=(index + 1) { "Show the turning point" }
                    },
                    Review::Thinking => button aria-disabled="true" { "Looking for mistakes…" },
                    Review::NothingFound => button aria-disabled="true" { "No mistake found" },
                }
            }
            .tools {
                (button("back", "Back", true))
                @if !self.is_live { (toggle("values", "Win, draw or loss", !matches!(values, Values::Hidden))) }
                (button("share", "Share", true))
            }
        }
    }
}

/// A small picture of a game in a list.
pub fn thumbnail(game: &Game) -> Markup {
    let description = format!("The board after move {}", game.moves().len());
    picture(game, Cast::of_strangers(&Player::plain_pair()), Some(&description))
}
