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
use crate::Lineup;

/// A game to step through.
pub struct Replay {
    pub game: Game,
    pub resigned: Option<Side>,
    pub lineup: Lineup,
    /// Which game this is, if it is one of the viewer's history.
    pub title: Option<String>,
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
        let position = self.game.after(step);
        let cast = Cast { you: None, ..Cast::of(&self.lineup) };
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
                _ => { @match &self.title { Some(title) => bdi { (title) }, None => (guidance(&position)) } },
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
                (toggle("values", "Win, draw or loss", !matches!(values, Values::Hidden)))
                (button("share", "Share", true))
                @if self.title.is_some() { (button("delete_game", "Delete", true)) }
            }
        }
    }
}

/// A small picture of a game in a list.
pub fn thumbnail(game: &Game, lineup: &Lineup) -> Markup {
    let description = format!("The board after move {}", game.moves().len());
    picture(game, Cast::of(lineup), Some(&description))
}
