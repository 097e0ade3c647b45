//! The screen of a lesson's step or of a puzzle.

use maud::{Markup, html};
use noughts_engine::computer::Level;
use noughts_engine::computer::puzzle::Goal;
use noughts_engine::{Line, Outcome, SmallBoard, Square};
use noughts_table::Lineup;

use super::attempt::{Attempt, Cost, Mistake, Phase};
use super::lessons::Lesson;
use super::puzzles::Puzzle;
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

pub enum Subject {
    Lesson { lesson: &'static Lesson, step: usize },
    Puzzle { puzzle: Puzzle, is_daily: bool },
}

pub struct Exercise {
    pub subject: Subject,
    pub attempt: Attempt,
}

/// The owl.
const TEACHER: Level = Level::Hard;
const HUB: &str = "#learn";

impl Exercise {
    pub fn new(subject: Subject) -> Exercise {
        let attempt = match &subject {
            Subject::Lesson { lesson, step } => {
                Attempt::new(lesson.steps[*step].game(), lesson.steps[*step].goal)
            }
            Subject::Puzzle { puzzle, .. } => {
                Attempt::new(puzzle.game.clone(), Goal::WinIn(puzzle.moves))
            }
        };
        Exercise { subject, attempt }
    }

    /// The name under which it is ticked, once it is done. A stranger's puzzle has no tick.
    pub fn achievement(&self) -> Option<String> {
        match &self.subject {
            _ if !self.is_done() => None,
            Subject::Lesson { lesson, .. } => Some(lesson.name.into()),
            Subject::Puzzle { puzzle, .. } => puzzle.listed().map(|_| puzzle.text()),
        }
    }

    /// A link that always leads to it.
    pub fn address(&self) -> String {
        match &self.subject {
            Subject::Lesson { lesson, .. } => lesson.address(),
            Subject::Puzzle { puzzle, .. } => puzzle.address(),
        }
    }

    /// The lesson or puzzle that comes after it, or else the hub.
    pub fn next_address(&self) -> String {
        self.following().unwrap_or_else(|| HUB.into())
    }

    /// Whether it is solved, and no step is left.
    pub fn is_done(&self) -> bool {
        let (step, steps) = self.steps();
        self.attempt.phase() == Phase::Solved && step + 1 >= steps
    }

    pub fn title(&self, words: Words) -> Markup {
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

    pub fn draw(&self, words: Words) -> Markup {
        let (attempt, lineup) = (&self.attempt, Lineup::plain());
        let cast = Cast::online(words, &lineup.players, Some(attempt.learner()));
        let mover = (attempt.phase() == Phase::Asking).then(|| attempt.learner());
        let (threats, pointed) = (self.threats(), self.pointed());
        let mut board = BoardView::new(attempt.game(), cast, mover);
        (board.threats, board.pointed) = (&threats, &pointed);
        board.coordinates = !self.is_lesson();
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
        stage.draw()
    }

    fn is_lesson(&self) -> bool {
        matches!(self.subject, Subject::Lesson { .. })
    }

    /// Which step this is, from zero, and how many there are. A puzzle is one.
    fn steps(&self) -> (usize, usize) {
        match self.subject {
            Subject::Lesson { lesson, step } => (step, lesson.steps.len()),
            Subject::Puzzle { .. } => (0, 1),
        }
    }

    fn following(&self) -> Option<String> {
        match &self.subject {
            Subject::Lesson { lesson, .. } => lesson.following().map(Lesson::address),
            Subject::Puzzle { is_daily: true, .. } => None,
            Subject::Puzzle { puzzle, .. } => Some(puzzle.listed()?.following()?.puzzle.address()),
        }
    }

    /// A lesson has a teacher, and a puzzle has an opponent.
    fn face(&self) -> Markup {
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

    fn message(&self, cast: Cast) -> Markup {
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

    fn caption(&self, cast: Cast) -> Markup {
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
            (None, Subject::Lesson { .. }) => Some(words.fill(self.prompt(), &[])),
            _ => hint.is_none().then(|| guidance(words, game)),
        };
        html! { @if let Some(advice) = advice { (advice) " " } @if let Some(hint) = hint { strong.advice { (hint) } } }
    }

    /// The key of what a lesson asks now.
    fn prompt(&self) -> &'static str {
        match (&self.subject, self.attempt.goal()) {
            (Subject::Lesson { lesson, step }, _) if self.attempt.right_moves() == 0 => {
                lesson.steps[*step].prompt
            }
            (_, Goal::WinIn(1)) => "lesson.now_win",
            (_, Goal::WinIn(_)) => "lesson.open_four",
            _ => "lesson.stay_safe",
        }
    }

    fn explain(&self, words: Words, Mistake { played, reply, cost }: Mistake) -> Markup {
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

    fn pointed(&self) -> Vec<Square> {
        match self.attempt.goal() {
            Goal::SendTo(target) if self.attempt.phase() != Phase::Solved => {
                let is_in =
                    |&it: &Square| SmallBoard::containing(it) == SmallBoard::containing(target);
                self.attempt
                    .game()
                    .board()
                    .squares()
                    .filter(is_in)
                    .chain(self.attempt.hint)
                    .collect()
            }
            _ => self.attempt.hint.into_iter().collect(),
        }
    }

    /// A puzzle draws no threat until a move has made it, so as to give nothing away.
    fn threats(&self) -> Vec<Line> {
        let (attempt, game) = (&self.attempt, self.attempt.game());
        let is_asking = attempt.phase() == Phase::Asking;
        if game.outcome().is_some() || (is_asking && !self.is_lesson()) {
            return Vec::new();
        }
        let (side, forks_shown) = match attempt.goal() {
            Goal::SendTo(_) => {
                let square = if is_asking { attempt.hint } else { game.last_move() };
                return square.map(threats::sending).into_iter().collect();
            }
            Goal::WinIn(_) if is_asking => (attempt.learner(), 1),
            Goal::WinIn(_) if attempt.mistake.is_none() => (attempt.learner(), 0),
            _ => (attempt.learner().other(), if is_asking { usize::MAX } else { 0 }),
        };
        let mut lines = threats::lines(game, side);
        if lines.is_empty() {
            for line in threats::forks(game, side).into_iter().take(forks_shown).flatten() {
                if !lines.contains(&line) {
                    lines.push(line);
                }
            }
        }
        lines
    }

    /// One for each step of a lesson, or for each move of a puzzle.
    fn dots(&self, words: Words) -> Markup {
        let (before, total) = match &self.subject {
            Subject::Lesson { .. } => self.steps(),
            Subject::Puzzle { puzzle, .. } => (self.attempt.right_moves(), puzzle.moves.into()),
        };
        let done = before + usize::from(self.attempt.phase() == Phase::Solved);
        html! {
            .dots role="img" aria-label=(words.fill("learn.done_of", &[("number", &done), ("total", &total)])) {
                @for dot in 0..total { span.dot.filled[dot < done].current[dot == done] { @if dot < done { (icon("tick")) } } }
            }
        }
    }

    fn controls(&self, words: Words) -> Markup {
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

pub fn share(words: Words, share: &Share) -> Markup {
    share.draw(words, "learn.share", html! { p.quiet { (words.say("learn.link_lasts")) } })
}
