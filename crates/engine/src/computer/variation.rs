//! Turns a verdict into the moves that lie behind it.

use super::Value;
use super::budget::{Budget, Deadline, Meter};
use super::position::{Candidate, Move};
use super::search::Search;
use super::thinker::Verdict;
use crate::Square;

/// Nodes for each step along a proof. Most steps are still in the transposition table.
const STEP_NODES: u64 = 2000;
/// A draw may go on for long, and only the start of it is of interest.
const DRAW_PLIES: usize = 9;

impl Search<'_> {
    /// The moves of a proved win or loss to the end of the game, or the first moves of a draw.
    /// Until the deadline, it looks at each step for the quickest win and the slowest loss.
    pub fn proved_line(
        &mut self,
        first: Move,
        mut value: Value,
        deadline: Deadline,
    ) -> Vec<Square> {
        self.follow(first, &mut |search, length| {
            value = -value;
            if value == Value::Draw && length == DRAW_PLIES {
                return None;
            }
            let mut moves = search.root_moves();
            if let [only] = moves[..] {
                return Some(only.at);
            }
            let verdict = search.prove_again(&mut moves, value);
            let is_unsure = value == Value::Draw && verdict.value.is_none();
            (!is_unsure).then(|| search.sharpen(&mut moves, verdict, deadline).best)
        })
    }

    /// The principal variation, as far as the transposition table still has it.
    pub fn expected_line(&mut self, first: Move, plies: usize) -> Vec<Square> {
        self.follow(first, &mut |search, length| {
            let at = search.favourite().filter(|_| length < plies)?;
            search.legal_moves().iter().any(|legal| legal.at == at).then_some(at)
        })
    }

    /// Plays `first`, then what `next` gives for each length of line, and takes it all back.
    fn follow(
        &mut self,
        first: Move,
        next: &mut dyn FnMut(&mut Self, usize) -> Option<Move>,
    ) -> Vec<Square> {
        let mut line = Vec::new();
        let mut step = Some(first);
        while let Some(at) = step {
            self.position.play(at);
            line.push(at);
            step = if self.is_over() { None } else { next(self, line.len()) };
        }
        line.iter().rev().for_each(|&at| self.position.undo(at));
        line.iter().map(|&at| self.position.square_of(at)).collect()
    }

    /// Judges a position whose value is known. It works outside the budget, since a win must be
    /// shown to its end, and the work is a part of what the first proof took.
    fn prove_again(&mut self, moves: &mut [Candidate], value: Value) -> Verdict {
        let meter = self.meter;
        let mut nodes = STEP_NODES;
        loop {
            self.meter = Meter::start(Budget::nodes(nodes));
            let verdict = self.judge_among(moves, self.meter.end);
            if value != Value::Win || verdict.value.is_some() {
                self.meter = meter;
                return verdict;
            }
            nodes *= 2;
        }
    }
}
