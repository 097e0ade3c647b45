//! Stepping through a game.

use maud::{Markup, html};
use noughts_engine::computer::{Mistake, Value};
use noughts_engine::{Game, Outcome, Square};
use noughts_table::{Lineup, Stop};

use crate::account::PastGame;
use crate::frame::Share;
use crate::parts::board::BoardView;
use crate::parts::cast::Cast;
use crate::parts::controls::{icon, main_button, toggle, tool};
use crate::parts::names::guidance;
use crate::parts::stage::{Stage, explain, message};
use crate::{Words, advice};

/// A game to step through.
pub struct Replay {
    pub game: Game,
    pub stop: Option<Stop>,
    pub lineup: Lineup,
    /// Which game this is, if it is one of the viewer's history.
    pub past: Option<PastGame>,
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
    pub fn draw(&self, words: Words, step: usize, values: &Values) -> Markup {
        let position = self.game.after(step);
        let cast = Cast { you: None, ..Cast::of(words, &self.lineup) };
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
            _ if step == 0 => words.fill("replay.start", &[]),
            _ if step < length => {
                words.fill("replay.step", &[("number", &step), ("total", &length)])
            }
            None if self.stop.is_some() => words.fill("history.abandoned", &[]),
            None => words.fill("replay.unfinished", &[]),
            outcome => message(cast, None, outcome),
        };
        let caption = match (mistake.zip(position.last_move()), values, position.turn(), self.stop)
        {
            (Some((mistake, played)), ..) => {
                html! { strong.advice { (advice::mistake(words, played, mistake)) } }
            }
            (_, Values::Thinking, Some(_), _) => words.fill("value.thinking", &[]),
            (_, Values::Proved(proved), Some(_), _) if proved.is_empty() => {
                words.fill("value.none", &[])
            }
            (_, Values::Proved(_), Some(side), _) => {
                words.fill("value.explanation", &[("symbol", &cast.badge(side))])
            }
            (.., Some(stop)) if step == length => explain(cast, stop),
            _ => {
                self.past.as_ref().map_or_else(|| guidance(words, &position), |it| it.title(words))
            }
        };
        let top = html! {
            .tools {
                (tool("back", "back", &words.say("replay.back")))
                (toggle("values", "eye", &words.say("value.title"), !matches!(values, Values::Hidden)))
                (tool("share", "share", &words.say("replay.share")))
                @if self.past.is_some() { (tool("delete_game", "bin", &words.say("history.delete"))) }
            }
        };
        let panel = self.panel(words, step);
        Stage { top, face: None, message, caption, board, celebrated: None, panel }.draw()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Stop::outcome(self.stop, &self.game)
    }

    fn panel(&self, words: Words, step: usize) -> Markup {
        let length = self.game.moves().len();
        let stepper = |command: &str, key: &str, enabled: bool| {
            html! {
                button.round data-do=(command) aria-label=(words.say(key)) title=(words.say(key))
                    aria-disabled=[(!enabled).then_some("true")] { (icon(command)) }
            }
        };
        html! {
            .stepper dir="ltr" {
                (stepper("previous", "replay.previous", step > 0))
                input #step type="range" data-do="step" min="0" max=(length) value=(step) aria-label=(words.say("replay.move"));
                (stepper("next", "replay.next", step < length))
            }
            .controls {
                @match self.review {
                    _ if self.stop == Some(Stop::Abandoned) => {},
                    _ if self.outcome().is_none() => (main_button("resume", "play", &words.say("replay.resume"), true)),
                    Review::Found(Mistake { index, .. }) => {
                        button.main.primary[index + 1 != step] data-do="turning_point" value=(index + 1) {
                            (icon("magnifier")) (words.say("review.show"))
                        }
                    },
                    Review::Thinking => p.quiet { (words.say("review.thinking")) },
                    Review::NothingFound => p.quiet { (words.say("review.none")) },
                }
            }
        }
    }
}

pub fn share(words: Words, share: &Share) -> Markup {
    share.draw(words, "share.game", html! { p.quiet { (words.say("share.moves_only")) } })
}
