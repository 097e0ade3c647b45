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
/// How long an expected line is made, and the nodes for each move that is added to it.
const LEAST_PLIES: usize = 5;
const GLANCE_NODES: u64 = 300;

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

    /// Adds to a line that the table cut short, by a brief look at each further position.
    pub fn lengthened(&mut self, line: &[Square]) -> Vec<Square> {
        let line: Vec<_> = line.iter().map(|&square| self.position.move_at(square)).collect();
        self.follow(line[0], &mut |search, length| {
            line.get(length).copied().or_else(|| {
                let moves = &mut search.root_moves();
                (length < LEAST_PLIES).then(|| search.judge_aside(moves, GLANCE_NODES).best)
            })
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

    /// Judges a position whose value is known. A win must be shown to its end, so there it keeps
    /// trying: the work is a part of what the first proof took, in this search or an earlier one.
    fn prove_again(&mut self, moves: &mut [Candidate], value: Value) -> Verdict {
        let mut nodes = STEP_NODES;
        loop {
            let verdict = self.judge_aside(moves, nodes);
            if value != Value::Win || verdict.value.is_some() {
                return verdict;
            }
            nodes *= 2;
        }
    }

    /// Judges with nodes of its own, whatever is left of the budget.
    fn judge_aside(&mut self, moves: &mut [Candidate], nodes: u64) -> Verdict {
        let meter = std::mem::replace(&mut self.meter, Meter::start(Budget::nodes(nodes)));
        let verdict = self.judge_among(moves, self.meter.end);
        self.meter = meter;
        verdict
    }
}
