//! The screen of a lesson's step or of a puzzle.

use maud::{Html, html};
use noughts_engine::computer::Level;
use noughts_engine::computer::puzzle::Goal;
use noughts_engine::{Outcome, SmallBoard};
use noughts_table::Lineup;

use super::attempt::{Cost, Mistake, Phase};
use super::exercise::{Exercise, HUB, Subject};
use super::threats;
use crate::Words;
use crate::frame::Share;
use crate::parts::board::BoardView;
use crate::parts::cast::Cast;
use crate::parts::controls::{icon, main_button, tool};
use crate::parts::face::{Mood, face};
use crate::parts::names::{board_name, guidance, level_name};
use crate::parts::stage::Stage;
use crate::parts::ultimate;

/// The owl.
const TEACHER: Level = Level::Hard;

impl Exercise {
    pub fn title(&self, words: Words) -> Html {
        match &self.subject {
            Subject::Lesson { lesson, .. } => words.fill(lesson.title, &[]),
            Subject::Puzzle { is_daily: true, .. } => words.fill("puzzle.daily", &[]),
            Subject::Puzzle { puzzle, .. } => {
                let board = puzzle.game.board();
                let name = board_name(words, board);
                let Some(listed) = puzzle.listed() else {
                    return words.fill("puzzle.unlisted", &[("board", &name)]);
                };
                let grade = level_name(words, listed.grade, board);
                words.fill(
                    "puzzle.listed",
                    &[("board", &name), ("grade", &grade), ("number", &listed.number)],
                )
            }
        }
    }

    pub fn draw(&self, words: Words) -> Html {
        let (attempt, lineup) = (&self.attempt, Lineup::plain());
        let cast = Cast::online(words, &lineup.players, Some(attempt.learner()));
        let mover = (attempt.phase() == Phase::Asking).then(|| attempt.learner());
        // A puzzle draws no threat until a move has made it, so as to give nothing away.
        let is_secret = mover.is_some() && !self.is_lesson();
        let threats = if is_secret { Vec::new() } else { threats::of_attempt(attempt) };
        let mut board = BoardView::new(attempt.game(), cast, mover);
        (board.threats, board.pointed) = (&threats, attempt.hint.as_slice());
        board.coordinates = true;
        let stage = Stage {
            top: html! {
                .study-bar {
                    a.button.round href=(HUB) aria-label=(words.say("learn.all")) title=(words.say("learn.all")) { (icon("back")) }
                    h2 { (self.title(words)) }
                    button.round data-do="share" aria-label=(words.say("learn.share")) title=(words.say("learn.share")) { (icon("share")) }
                }
            },
            face: Some(html! { .portrait { (self.face()) } }),
            message: self.message(cast),
            caption: self.caption(cast),
            board,
            celebrated: self.is_done().then(|| attempt.learner()),
            panel: html! { (self.dots(words)) .controls { (self.controls(words)) } },
        };
        let Goal::SendTo(target) = attempt.goal() else { return stage.draw() };
        html! { .starred data-style={ "--across:" (target.column() / 3) ";--down:" (target.row() / 3) } { (stage.draw()) } }
    }

    /// A lesson has a teacher, and a puzzle has an opponent.
    fn face(&self) -> Html {
        let (level, when_solved) = match &self.subject {
            Subject::Lesson { .. } => (TEACHER, Mood::Glad),
            Subject::Puzzle { puzzle, .. } => {
                (puzzle.listed().map_or(Level::Best, |listed| listed.grade), Mood::Amazed)
            }
        };
        let mood = match self.attempt.phase() {
            Phase::Asking => Mood::Calm,
            Phase::Replying if self.is_lesson() => Mood::Glad,
            Phase::Replying => Mood::Worried,
            Phase::Judging | Phase::Refuting | Phase::Refuted => Mood::Thinking,
            Phase::Solved => when_solved,
        };
        face(level, mood)
    }

    fn message(&self, cast: Cast) -> Html {
        let (words, attempt) = (cast.words, &self.attempt);
        let is_slower = attempt.mistake.is_some_and(|mistake| mistake.cost == Cost::Time);
        let key = match (attempt.phase(), attempt.goal()) {
            (Phase::Asking | Phase::Judging, Goal::WinIn(moves)) if !self.is_lesson() => {
                let task = words.count("puzzle.win_in", moves.into(), &[]);
                return html! { (cast.badge(attempt.learner())) " " (task) };
            }
            (Phase::Asking | Phase::Judging, _) => {
                return html! { (cast.badge(attempt.learner())) " " (words.say("status.your_turn")) };
            }
            (Phase::Refuting | Phase::Refuted, _) if is_slower => "learn.nearly",
            (Phase::Refuting | Phase::Refuted, _) => "learn.not_quite",
            (Phase::Solved, _) if !self.is_lesson() => "puzzle.solved",
            (Phase::Solved, _) if self.is_done() => "lesson.done",
            (Phase::Replying | Phase::Solved, _) => "learn.right",
        };
        words.fill(key, &[])
    }

    fn caption(&self, cast: Cast) -> Html {
        let (words, attempt, game) = (cast.words, &self.attempt, self.attempt.game());
        if attempt.phase() == Phase::Solved {
            return match attempt.goal() {
                Goal::SendTo(_) => ultimate::next_board(words, game),
                _ if game.outcome() == Some(Outcome::Drawn) => words.fill("lesson.tie", &[]),
                _ => words.fill("play.well_played", &[]),
            };
        }
        let hint = attempt.hint.map(|it| words.fill("learn.hint", &[("square", &it.name())]));
        let advice = match (attempt.mistake, &self.subject) {
            (Some(mistake), Subject::Lesson { .. }) => Some(self.explain(words, mistake)),
            (Some(mistake), _) if hint.is_none() => Some(self.explain(words, mistake)),
            (None, Subject::Lesson { .. }) => Some(self.prompt(words)),
            _ => hint.is_none().then(|| guidance(words, game)),
        };
        html! { @if let Some(advice) = advice { (advice) " " } @if let Some(hint) = hint { strong.advice { (hint) } } }
    }

    /// What a lesson asks now.
    fn prompt(&self, words: Words) -> Html {
        let goal = self.attempt.goal();
        let key = match (&self.subject, goal) {
            (Subject::Lesson { lesson, step }, _) if self.attempt.right_moves() == 0 => {
                lesson.steps[*step].prompt
            }
            (_, Goal::WinIn(1)) => "lesson.now_win",
            (_, Goal::WinIn(_)) => "lesson.open_four",
            _ => "lesson.stay_safe",
        };
        let Goal::SendTo(target) = goal else { return words.fill(key, &[]) };
        words.fill(key, &[("board", &ultimate::name(words, SmallBoard::containing(target)))])
    }

    fn explain(&self, words: Words, Mistake { played, reply, cost }: Mistake) -> Html {
        if let Goal::SendTo(_) = self.attempt.goal() {
            let board = ultimate::name(words, SmallBoard::matching(played));
            return words.fill("lesson.points_at", &[("board", &board)]);
        }
        let (key, reply) = match (cost, reply) {
            (Cost::Time, _) => ("learn.slower", ""),
            (Cost::Game, _) => ("learn.loses", ""),
            _ if self.is_lesson() => ("lesson.gets_away", ""),
            (Cost::Goal, Some(reply)) => ("puzzle.refuted", reply.name()),
            (Cost::Goal, None) => ("status.tie", ""),
        };
        words.fill(key, &[("played", &played.name()), ("reply", &reply)])
    }

    /// One for each step of a lesson, or for each move of a puzzle.
    fn dots(&self, words: Words) -> Html {
        let (before, total) = match &self.subject {
            Subject::Lesson { .. } => self.steps(),
            Subject::Puzzle { puzzle, .. } => (self.attempt.right_moves(), puzzle.moves.into()),
        };
        let done = before + usize::from(self.attempt.phase() == Phase::Solved);
        html! {
            .dots.lone[total == 1] role="img" aria-label=(words.fill("learn.done_of", &[("number", &done), ("total", &total)])) {
                @for dot in 0..total { span.dot.filled[dot < done].current[dot == before && dot == done] { @if dot < done { (icon("tick")) } } }
            }
        }
    }

    fn controls(&self, words: Words) -> Html {
        let onward = match self.following() {
            _ if !self.is_done() => "lesson.next_step",
            Some(_) if self.is_lesson() => "lesson.next",
            Some(_) => "puzzle.next",
            None => "learn.all",
        };
        html! {
            @match self.attempt.phase() {
                Phase::Asking | Phase::Judging | Phase::Replying => {
                    (main_button("hint", "bulb", &words.say("play.hint"), false))
                },
                Phase::Refuting | Phase::Refuted => {
                    (main_button("take_back", "undo", &words.say("common.try_again"), true))
                },
                Phase::Solved => {
                    @if self.is_done() { (tool("start_again", "again", &words.say("play.again"))) }
                    (main_button("go_on", "forward", &words.say(onward), true))
                },
            }
        }
    }
}

pub fn share(words: Words, share: &Share) -> Html {
    share.draw(words, "learn.share", html! { p.quiet { (words.say("learn.link_lasts")) } })
}
