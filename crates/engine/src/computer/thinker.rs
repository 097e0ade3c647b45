//! Spends a budget on one position: first on proofs, then on ever deeper estimates.

use super::Value;
use super::budget::{Deadline, Spent};
use super::position::{Candidate, Effort, Move, Size};
use super::pruning::PLY;
use super::score::{INFINITE, MAX_ESTIMATE, Score, win_or_loss};
use super::search::{Search, TO_THE_END, select_next};

/// The best move found in an unfinished game.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub best: Move,
    pub score: Score,
    /// Of the position, and of that move, when proved.
    pub value: Option<Value>,
    /// Whether all is proved: a draw, the quickest win or the slowest loss.
    pub is_exact: bool,
}

impl Verdict {
    pub fn new(best: Move, score: Score, value: Option<Value>) -> Verdict {
        Verdict { best, score, value, is_exact: value == Some(Value::Draw) }
    }
}

pub(super) const MAX_DEPTH: i32 = 64;
const ASPIRATION: Score = 80;

impl Search<'_> {
    /// Thinks until the result is proved or the deadline comes.
    pub fn judge(&mut self, deadline: Deadline) -> Verdict {
        let mut moves = self.root_moves();
        self.judge_among(&mut moves, deadline)
    }

    /// The same, when any other move is known to be no better.
    pub fn judge_among(&mut self, moves: &mut [Candidate], deadline: Deadline) -> Verdict {
        self.prove(moves, deadline).unwrap_or_else(|| self.deepen(moves, MAX_DEPTH, deadline))
    }

    /// Like [`Search::judge`], but goes on to find the quickest win or the slowest loss.
    /// Also gives the deadline for that, which the line behind the verdict may use up.
    pub fn best_play(&mut self) -> (Verdict, Deadline) {
        let mut moves = self.root_moves();
        let verdict = self.judge_among(&mut moves, self.meter.end);
        let deadline = self.meter.share(self.meter.end, 16);
        (self.sharpen(&mut moves, verdict, deadline), deadline)
    }

    /// Looks among these moves for a quicker win or a slower loss, and leaves the best in front.
    pub fn sharpen(
        &mut self,
        moves: &mut [Candidate],
        verdict: Verdict,
        deadline: Deadline,
    ) -> Verdict {
        let (alpha, beta) = match verdict.value {
            _ if verdict.is_exact => return verdict,
            Some(Value::Win) => (verdict.score, INFINITE),
            Some(Value::Loss) => (-INFINITE, verdict.score + 1),
            _ => return verdict,
        };
        self.meter.run_until(deadline);
        let score = self.root(moves, TO_THE_END, alpha, beta).ok();
        let is_exact = score.is_some();
        Verdict { best: moves[0].at, score: score.unwrap_or(verdict.score), is_exact, ..verdict }
    }

    /// Looks only so many moves ahead.
    pub fn look_ahead(&mut self, depth: i32) -> Verdict {
        let mut moves = self.root_moves();
        self.deepen(&mut moves, depth, self.meter.end)
    }

    fn deepen(&mut self, moves: &mut [Candidate], max_depth: i32, deadline: Deadline) -> Verdict {
        let mut score = self.position.estimate();
        self.meter.run_until(deadline);
        for depth in 1..=max_depth {
            match self.aspire(moves, depth, score) {
                Ok(found) => score = found,
                Err(Spent) => break,
            }
            if win_or_loss(score).is_some() {
                break;
            }
        }
        Verdict::new(moves[0].at, score, win_or_loss(score))
    }

    /// Searches to a depth of so many plies. A narrow window round the `expected` score is quicker, and is
    /// widened if the score lies outside it.
    pub fn aspire(
        &mut self,
        moves: &mut [Candidate],
        depth: i32,
        mut expected: Score,
    ) -> Result<Score, Spent> {
        let is_unknown = depth <= 2 || win_or_loss(expected).is_some();
        let mut reach = if is_unknown { 2 * INFINITE } else { ASPIRATION };
        loop {
            let window = [expected - reach, expected + reach];
            let alpha = if window[0] <= -MAX_ESTIMATE { -INFINITE } else { window[0] };
            let beta = if window[1] >= MAX_ESTIMATE { INFINITE } else { window[1] };
            expected = self.root(moves, depth * PLY, alpha, beta)?;
            if (alpha < expected && expected < beta) || win_or_loss(expected).is_some() {
                return Ok(expected);
            }
            reach *= 3;
        }
    }

    /// Tries for a proof with a part of the time, and leaves its move in front.
    pub fn prove(&mut self, moves: &mut [Candidate], deadline: Deadline) -> Option<Verdict> {
        let size = self.position.size();
        if size > Size::Tiny {
            self.meter.run_until(self.meter.share(deadline, 2));
            if let Ok(Some((best, score))) =
                self.position.forcing_win(Effort::Thorough, &mut self.meter)
                && bring_to_front(moves, best)
            {
                return Some(Verdict::new(best, score, Some(Value::Win)));
            }
        }
        let parts = if size == Size::Large { 64 } else { 2 };
        self.meter.run_until(self.meter.share(deadline, parts));
        let score = self.root(moves, TO_THE_END, -1, 1).ok()?;
        Some(Verdict::new(moves[0].at, score, win_or_loss(score).or(Some(Value::Draw))))
    }

    /// The candidates, in the order in which to search them.
    pub fn root_moves(&mut self) -> Vec<Candidate> {
        let mut moves = Vec::with_capacity(16);
        self.position.candidates(&mut moves);
        self.order(&mut moves);
        // In a tiny game, what an earlier search happened to try first must not undo the shuffle.
        if self.position.size() > Size::Tiny
            && let Some(favourite) = self.favourite()
        {
            bring_to_front(&mut moves, favourite);
        }
        moves
    }

    /// The most promising first, with equals in random order.
    pub fn order(&mut self, moves: &mut [Candidate]) {
        for last in 1..moves.len() {
            moves.swap(last, self.random.u32(0..=last as u32) as usize);
        }
        // A tiny game is solved in any order, so there every good move gets its turn.
        if self.position.size() > Size::Tiny {
            for first in 0..moves.len() {
                select_next(&mut moves[first..]);
            }
        }
    }
}

/// Whether the move is among them.
fn bring_to_front(moves: &mut [Candidate], at: Move) -> bool {
    let place = moves.iter().position(|other| other.at == at);
    (0..place.unwrap_or(0)).rev().for_each(|place| moves.swap(place, place + 1));
    place.is_some()
}
