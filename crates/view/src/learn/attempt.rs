//! One try at a goal, move by move. The verdicts are passed in, since they take a search.

use noughts_engine::computer::puzzle::{Goal, Verdict};
use noughts_engine::{Game, IllegalMove, Side, Square};

pub struct Attempt {
    goal: Goal,
    learner: Side,
    /// How many moves led to the first position, and how many to the one now being asked about.
    given: usize,
    kept: usize,
    game: Game,
    phase: Phase,
    /// The moves that the verdict has yet to show, last first.
    unshown: Vec<Square>,
    /// What was wrong with the last move, until another is made.
    pub(super) mistake: Option<Mistake>,
    pub(super) hint: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It is the learner's move.
    Asking,
    /// Their move waits for its verdict.
    Judging,
    /// The reply to a right move is about to come.
    Replying,
    /// What a wrong move leads to is being played.
    Refuting,
    /// All of that is on the board, to be taken back.
    Refuted,
    Solved,
}

#[derive(Clone, Copy)]
pub(super) struct Mistake {
    pub played: Square,
    pub reply: Option<Square>,
    pub cost: Cost,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cost {
    /// It still wins, but later.
    Time,
    Goal,
    Game,
}

impl Attempt {
    pub fn new(game: Game, goal: Goal) -> Attempt {
        let given = game.moves().len();
        Attempt {
            goal,
            learner: game.side_of_move(given),
            given,
            kept: given,
            game,
            phase: Phase::Asking,
            unshown: Vec::new(),
            mistake: None,
            hint: None,
        }
    }

    /// Goes on from what [`Attempt::moves_to_resume`] gave. An unanswered move is judged again.
    pub fn resume(&mut self, moves: &[Square]) {
        let Ok(game) = self.game.clone().with_moves(moves.iter().copied()) else { return };
        let is_unanswered = moves.len() % 2 == 1;
        self.kept = game.moves().len() - usize::from(is_unanswered);
        self.game = game;
        self.phase = if is_unanswered { Phase::Judging } else { self.phase_after_reply() };
    }

    /// The right moves with their replies, and then the learner's latest if it has no such reply.
    pub fn moves_to_resume(&self) -> &[Square] {
        let moves = self.game.moves();
        &moves[self.given..moves.len().min(self.kept + 1)]
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn learner(&self) -> Side {
        self.learner
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The position in which the learner is to move, or has just moved.
    pub fn question(&self) -> Game {
        self.game.after(self.kept)
    }

    /// What is left of the goal in that position.
    pub fn goal(&self) -> Goal {
        match self.goal {
            Goal::WinIn(moves) => Goal::WinIn(moves.saturating_sub(self.right_moves() as u8)),
            goal => goal,
        }
    }

    /// How many of the learner's moves have been accepted and answered.
    pub fn right_moves(&self) -> usize {
        (self.kept - self.given) / 2
    }

    /// A move is heard only while one is asked for.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        if self.phase == Phase::Asking {
            self.game.play(square)?;
            (self.phase, self.mistake, self.hint) = (Phase::Judging, None, None);
        }
        Ok(())
    }

    pub fn take_verdict(&mut self, verdict: Verdict) {
        let (Phase::Judging, Some(played)) = (self.phase, self.game.last_move()) else { return };
        let (line, cost) = match verdict {
            Verdict::Right { reply: None } => return self.phase = Phase::Solved,
            Verdict::Right { reply: Some(reply) } => {
                return (self.unshown, self.phase) = (vec![reply], Phase::Replying);
            }
            Verdict::Slower { reply } => (vec![reply], Cost::Time),
            Verdict::Wrong { line } => {
                let end = self.game.clone().with_moves(line.iter().copied());
                let winner = end.ok().and_then(|end| end.outcome()?.winner());
                (line, if winner.is_some() { Cost::Game } else { Cost::Goal })
            }
        };
        self.mistake = Some(Mistake { played, reply: line.first().copied(), cost });
        self.phase = if line.is_empty() { Phase::Refuted } else { Phase::Refuting };
        self.unshown = line.into_iter().rev().collect();
    }

    /// Puts the verdict's next move on the board.
    pub fn show_next(&mut self) -> Result<(), IllegalMove> {
        let Some(square) = self.unshown.pop() else { return Ok(()) };
        self.game.play(square)?;
        if self.phase == Phase::Replying {
            self.kept = self.game.moves().len();
            self.phase = self.phase_after_reply();
        } else if self.unshown.is_empty() {
            self.phase = Phase::Refuted;
        }
        Ok(())
    }

    /// Goes back to the question. The right moves before it stay.
    pub fn take_back(&mut self) {
        self.game = self.question();
        self.unshown.clear();
        self.phase = self.phase_after_reply();
    }

    pub fn show_hint(&mut self, square: Square) {
        self.hint = (self.phase == Phase::Asking).then_some(square);
    }

    fn phase_after_reply(&self) -> Phase {
        if self.game.outcome().is_some() { Phase::Solved } else { Phase::Asking }
    }
}
