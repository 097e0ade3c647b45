//! The lessons. A step gives only a position and a goal: the engine judges the answers.

use noughts_engine::computer::puzzle::Goal::{self, NeverLose, SendTo, Survive, WinIn};
use noughts_engine::{Game, Square};

pub struct Lesson {
    /// Its name in a link, and in what a device stores.
    pub name: &'static str,
    /// The key of its title.
    pub title: &'static str,
    /// A game that shows what it is about.
    pub picture: &'static str,
    pub steps: &'static [Step],
}

/// The learner plays X.
pub struct Step {
    game: &'static str,
    pub goal: Goal,
    /// The key of what is asked.
    pub prompt: &'static str,
}

impl Step {
    pub fn game(&self) -> Game {
        self.game.parse().expect("a test plays every step")
    }
}

impl Lesson {
    pub fn named(name: &str) -> Option<&'static Lesson> {
        LESSONS.iter().find(|lesson| lesson.name == name)
    }

    pub fn address(&self) -> String {
        format!("#learn/{}", self.name)
    }

    pub fn following(&self) -> Option<&'static Lesson> {
        LESSONS.iter().skip_while(|lesson| lesson.name != self.name).nth(1)
    }
}

const fn step(game: &'static str, goal: Goal, prompt: &'static str) -> Step {
    Step { game, goal, prompt }
}

const TOP_LEFT: Goal = SendTo(Square::new(1, 1));
const TOP_RIGHT: Goal = SendTo(Square::new(7, 1));
const CENTRE: Goal = SendTo(Square::new(4, 4));
const BOTTOM_MIDDLE: Goal = SendTo(Square::new(4, 7));

/// Gomoku is taught on 7x7 first, where a finger is no wider than a square.
pub const LESSONS: [Lesson; 8] = [
    Lesson {
        name: "win",
        title: "lesson.win",
        picture: "classic.x.a3a1b2b1c1",
        steps: &[
            step("classic.x.a1a2b1c3", WinIn(1), "lesson.finish_line"),
            step("classic.x.b1a1b3c2", WinIn(1), "lesson.finish_line"),
            step("classic.x.c1a1b2b1", WinIn(1), "lesson.finish_line"),
            step("classic.x.a1c1a2c2", WinIn(1), "lesson.win_first"),
        ],
    },
    Lesson {
        name: "block",
        title: "lesson.block",
        picture: "classic.o.a1b2b1c1",
        steps: &[
            step("classic.o.a1b2b1", Survive(1), "lesson.block_line"),
            step("classic.o.c1b2c3", Survive(1), "lesson.block_line"),
            step("classic.o.b2a1a3", Survive(1), "lesson.block_line"),
        ],
    },
    Lesson {
        name: "fork",
        title: "lesson.fork",
        picture: "classic.x.b1b3a2c2a1",
        steps: &[
            step("classic.x.b1b3a2c2", WinIn(2), "lesson.make_fork"),
            step("classic.x.a1b1b2c3", WinIn(2), "lesson.make_fork"),
            step("classic.x.a1b2c3c1", WinIn(2), "lesson.make_fork"),
        ],
    },
    Lesson {
        name: "stop-fork",
        title: "lesson.stop_fork",
        picture: "classic.o.a1b2c2",
        steps: &[
            step("classic.o.a2b2b1", Survive(3), "lesson.fork_coming"),
            step("classic.o.a1b2c2", Survive(3), "lesson.fork_coming"),
            step("classic.o.b2a1c3", Survive(3), "lesson.forks_coming"),
            step("classic.o.a1b2c3", Survive(3), "lesson.forks_coming"),
        ],
    },
    Lesson {
        name: "never-lose",
        title: "lesson.never_lose",
        picture: "classic.o.a1b2c1b1b3a2c2c3a3",
        steps: &[
            step("classic.o.b2", NeverLose, "lesson.take_corner"),
            step("classic.o.a1", NeverLose, "lesson.take_centre"),
            step("classic.o.b1", NeverLose, "lesson.stay_safe"),
            step("classic.x.", NeverLose, "lesson.stay_safe"),
        ],
    },
    Lesson {
        name: "sending",
        title: "lesson.sending",
        picture: "ultimate.o.e5f4",
        steps: &[
            step("ultimate.o.e5", TOP_LEFT, "lesson.send"),
            step("ultimate.o.e5d4c3", TOP_RIGHT, "lesson.send"),
            step("ultimate.x.d4b2f6h8e5a2", CENTRE, "lesson.send_to_finished"),
            step("ultimate.o.d4b2f6h8e5", BOTTOM_MIDDLE, "lesson.send_freely"),
        ],
    },
    Lesson {
        name: "fours",
        title: "lesson.fours",
        picture: "7x7k5.x.b4a4c4c3d4d5e4",
        steps: &[
            step("7x7k5.x.b4a4c4c3d4d5e4e2", WinIn(1), "lesson.make_five"),
            step("7x7k5.x.b2c2c3e3e5b5f6d6", WinIn(1), "lesson.make_five"),
            step("7x7k5.o.d4c3d3e4d2d1d5", Survive(1), "lesson.block_four"),
            step("gomoku.x.h8g8i8h7j8i9k7j6k6g10k5k4", WinIn(2), "lesson.two_fours"),
        ],
    },
    Lesson {
        name: "threes",
        title: "lesson.threes",
        picture: "7x7k5.x.c5c4d4e5e3",
        steps: &[
            step("7x7k5.x.c4c3d4e5e4d6", WinIn(2), "lesson.open_four"),
            step("7x7k5.o.d4d3c3c5e5", Survive(2), "lesson.block_three"),
            step("7x7k5.o.d3c4d2e3d5", Survive(2), "lesson.block_three"),
            step("gomoku.x.h8h7g8f10i7j5i6g5", WinIn(3), "lesson.two_threes"),
        ],
    },
];
