//! Stepping through a game.

use maud::{Html, html};
use noughts_engine::computer::{Mistake, Value, Variation};
use noughts_engine::{Game, Outcome, Side, Square};
use noughts_table::{Lineup, Stop};

use crate::account::PastGame;
use crate::analysis::Verdict;
use crate::frame::Share;
use crate::parts::board::BoardView;
use crate::parts::cast::Cast;
use crate::parts::controls::{icon, main_button, step_button, toggle, tool};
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
    /// Where nothing is proved, the best move's estimate is shown instead.
    Found {
        proved: Vec<(Square, Value)>,
        best: Option<Variation>,
    },
}

impl Replay {
    /// The position after `step` moves.
    pub fn draw(&self, words: Words, step: usize, values: &Values) -> Html {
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
        board.coordinates = true;
        let mut estimated = None;
        if let Values::Found { proved, best } = values {
            board.values = proved;
            estimated = best.as_ref().filter(|_| proved.is_empty());
            board.pointed = estimated.and_then(|best| best.moves.get(..1)).unwrap_or_default();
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
            (_, Values::Found { .. }, Some(side), _) => match estimated {
                Some(best) => estimate(cast, best, side),
                None => words.fill("value.explanation", &[("symbol", &cast.badge(side))]),
            },
            (.., Some(stop)) if step == length => explain(cast, stop),
            _ => {
                self.past.as_ref().map_or_else(|| guidance(words, &position), |it| it.title(words))
            }
        };
        let top = html! {
            .tools {
                (tool("back", "back", &words.say("replay.back")))
                (toggle("values", "eye", &words.say("value.title"), !matches!(values, Values::Hidden)))
                (tool("analyse", "grid", &words.say("analysis.analyse")))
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

    /// The step that placed the mark now on a square. For a free square it is the next that plays
    /// there, or else the last that did: where marks vanish, there can be several.
    pub fn step_of(&self, square: Square, step: usize) -> Option<usize> {
        let moves = self.game.moves();
        let (past, future) = moves.split_at(step.min(moves.len()));
        let last = past.iter().rposition(|&played| played == square);
        let next = future.iter().position(|&played| played == square).map(|it| past.len() + it);
        let is_taken = self.game.after(step).mark(square).is_some();
        (if is_taken { last } else { next.or(last) }).map(|index| index + 1)
    }

    /// Whether the viewer made a move. Between two at one screen, and in a link, either may have.
    fn is_yours(&self, index: usize) -> bool {
        let is_online = self.past.as_ref().is_some_and(|past| past.is_online);
        let holds_one_seat = is_online || self.lineup.computer.is_some();
        !holds_one_seat || self.game.side_of_move(index) == self.lineup.you
    }

    fn panel(&self, words: Words, step: usize) -> Html {
        let length = self.game.moves().len();
        let stepper = |command, key, is_enabled| {
            step_button(command, icon(command), &words.say(key), is_enabled)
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
                    // The device's own game cannot start from a set position.
                    _ if self.outcome().is_none() && self.game.setup().is_some() => {
                        button.main.primary data-do="play_on" value=(length) { (icon("robot")) (words.say("analysis.play_on")) }
                    },
                    _ if self.outcome().is_none() => (main_button("resume", "play", &words.say("replay.resume"), true)),
                    Review::Found(Mistake { index, .. }) => {
                        button.main.primary[index + 1 != step] data-do="turning_point" value=(index + 1) {
                            (icon("magnifier")) (words.say("review.show"))
                        }
                        @if self.is_yours(index) {
                            button.main.primary[index + 1 == step] data-do="play_on" value=(index) {
                                (icon("again")) (words.say("review.try_again"))
                            }
                        }
                    },
                    Review::Thinking => p.quiet { (words.say("review.thinking")) },
                    Review::NothingFound => p.quiet { (words.say("review.none")) },
                }
            }
        }
    }
}

fn estimate(cast: Cast, best: &Variation, mover: Side) -> Html {
    html! {
        (Verdict::new(best.evaluation, mover).sentence(cast))
        @if let Some(square) = best.moves.first() {
            " " (cast.words.fill("value.best_move", &[("square", &square.name())]))
        }
    }
}

pub fn share(words: Words, share: &Share) -> Html {
    share.draw(words, "share.game", html! { p.quiet { (words.say("share.moves_only")) } })
}
