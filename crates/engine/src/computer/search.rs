//! Alpha-beta search, for every kind of board.
//!
//! It cuts corners to see further, but never where that could make it claim a false win or loss.
//! At the depth [`TO_THE_END`] it cuts none, and so proves draws too.

use fastrand::Rng;

use super::budget::{Budget, Meter, Spent};
use super::position::{self, Candidate, Effort, MOVE_LIMIT, Move, Position, Pruning, Size};
use super::score::{Bounds, INFINITE, Score, is_loss, is_win, win_on};
use super::transposition::{Entry, TranspositionTable};
use crate::Game;

pub(super) const TO_THE_END: i32 = i16::MAX as i32;

/// How far past the horizon threats are still answered.
const OVERTIME: i32 = 4;
/// The greatest depth at which a high estimate is taken on trust.
const TRUSTED_DEPTH: i32 = 3;
/// In hundredths of a move.
const REDUCTION_BASE: i32 = 67;
const REDUCTION_RATE: i32 = 33;
/// The most that a move's record elsewhere can add to its promise.
const MAX_HISTORY: i32 = 256;

pub(super) struct Search<'a> {
    pub position: Box<dyn Position>,
    pub meter: Meter<'a>,
    pub random: Rng,
    pruning: Pruning,
    table: TranspositionTable,
    /// The moves of every node on the way to the current one, end to end.
    moves: Vec<Candidate>,
    /// For each side, how well each move has done elsewhere in the tree.
    history: [[i16; MOVE_LIMIT]; 2],
}

impl<'a> Search<'a> {
    pub fn new(game: &Game, budget: Budget<'a>, seed: u64) -> Search<'a> {
        let mut meter = Meter::start(budget);
        let position = position::of(game);
        if position.size() == Size::Solved {
            meter = Meter::start(Budget::nodes(u64::MAX));
        }
        Search {
            pruning: position.pruning(),
            // One seed can serve a whole game without every move having the same luck.
            random: Rng::with_seed(seed ^ position.key()),
            position,
            meter,
            table: TranspositionTable::default(),
            moves: Vec::with_capacity(64),
            history: [[0; MOVE_LIMIT]; 2],
        }
    }

    pub fn legal_moves(&mut self) -> Vec<Candidate> {
        let mut moves = Vec::new();
        self.position.legal_moves(&mut moves);
        moves
    }

    /// Whether the last move won the game.
    pub fn is_won(&self) -> bool {
        self.position.bounds().high == -win_on(self.position.moves_made())
    }

    pub fn is_over(&mut self) -> bool {
        self.is_won() || self.legal_moves().is_empty()
    }

    /// The move that did best when this position was last searched.
    pub fn favourite(&self) -> Option<Move> {
        self.table.get(self.position.key()).map(|entry| entry.best)
    }

    /// Notes a win or a loss of this position, for the searches of earlier ones.
    pub fn remember(&mut self, best: Move, score: Score) {
        let proof = match score {
            _ if is_win(score) => Bounds { low: score, high: INFINITE },
            _ if is_loss(score) => Bounds { low: -INFINITE, high: score },
            _ => return,
        };
        self.table.insert(Entry::new(self.position.key(), 0, proof, best));
    }

    /// Searches `moves` in turn and brings the best to the front, even if the budget runs out.
    pub fn root(
        &mut self,
        moves: &mut [Candidate],
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        self.moves.clear();
        let bounds = self.position.bounds();
        let mut best = -INFINITE;
        for rank in 0..moves.len() {
            // The root is twice as broad as other nodes: a move missed here is never played.
            if best >= beta.min(bounds.high) || self.has_tried_enough(rank / 2, depth, best) {
                break;
            }
            let score = self.try_move(moves[rank].at, rank, depth, alpha, beta)?;
            if score > best {
                best = score;
                alpha = alpha.max(score);
                (0..rank).rev().for_each(|place| moves.swap(place, place + 1));
            }
        }
        Ok(best.min(bounds.high))
    }

    /// The score, if it lies between `alpha` and `beta`. Otherwise a bound on it beyond them.
    fn node(&mut self, depth: i32, alpha: Score, beta: Score) -> Result<Score, Spent> {
        self.meter.count_node()?;
        let mut bounds = self.position.bounds();
        if let Some(score) = settled(bounds, alpha, beta) {
            return Ok(score);
        }
        let known = if depth > 0 { self.table.get(self.position.key()) } else { None };
        if let Some(score) = known.and_then(|entry| settled(entry.bounds(depth), alpha, beta)) {
            return Ok(bounds.confine(score));
        }
        if let Some(proof) = known.map(Entry::proof) {
            // A proof is kept, since the line behind it may be wanted.
            bounds = bounds.and(proof);
            if bounds.low == bounds.high || (depth != TO_THE_END && is_win(proof.low)) {
                return Ok(bounds.low);
            } else if depth != TO_THE_END && is_loss(proof.high) {
                return Ok(bounds.high);
            }
        }

        let mut at_horizon = None;
        if depth <= TRUSTED_DEPTH && (depth <= -OVERTIME || !self.position.is_threatened()) {
            let estimate = bounds.confine(self.position.estimate());
            let is_ample = estimate - self.pruning.margin * depth.max(0) >= beta;
            if is_ample && !is_loss(beta) {
                return Ok(estimate);
            }
            at_horizon = (depth <= 0).then_some(estimate);
        }
        if let Some((_, win)) = self.position.forcing_win(Effort::Glance, &mut self.meter)? {
            bounds.low = bounds.low.max(win);
            if win >= beta.min(bounds.high) || depth != TO_THE_END {
                return Ok(win);
            }
        }
        if let Some(estimate) = at_horizon {
            return Ok(estimate);
        }

        let (alpha, beta) = (alpha.max(bounds.low), beta.min(bounds.high));
        let (score, best) = self.best_move(known.map(|entry| entry.best), depth, alpha, beta)?;
        let score = bounds.confine(score);
        let low = if score > alpha { score } else { bounds.low };
        let high = if score < beta { score } else { bounds.high };
        if depth > 0 {
            self.table.insert(Entry::new(self.position.key(), depth, Bounds { low, high }, best));
        }
        Ok(score)
    }

    fn best_move(
        &mut self,
        favourite: Option<Move>,
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Result<(Score, Move), Spent> {
        let start = self.moves.len();
        self.position.candidates(&mut self.moves);
        let count = self.moves.len() - start;
        let side = self.position.moves_made() % 2;
        for Candidate { at, promise } in &mut self.moves[start..] {
            let history = self.history[side][usize::from(*at)];
            *promise =
                if favourite == Some(*at) { i32::MAX } else { *promise + i32::from(history) };
        }
        // A forced move costs no depth.
        let depth = if count == 1 && depth != TO_THE_END { depth + 1 } else { depth };

        let mut best = (-INFINITE, 0);
        for rank in 0..count {
            if self.has_tried_enough(rank, depth, best.0) {
                break;
            }
            let at = select_next(&mut self.moves[start + rank..]);
            let score = self.try_move(at, rank, depth, alpha, beta)?;
            if score > best.0 {
                best = (score, at);
                alpha = alpha.max(score);
            }
            if score >= beta {
                self.update_history(side, start, rank, depth);
                break;
            }
        }
        self.moves.truncate(start);
        Ok(best)
    }

    /// While every move so far loses, the rest must be tried too, or the loss would be no proof.
    fn has_tried_enough(&self, tried: usize, depth: i32, best: Score) -> bool {
        tried >= self.pruning.breadth + depth.max(0) as usize * 2 && !is_loss(best)
    }

    fn try_move(
        &mut self,
        at: Move,
        rank: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        self.position.play(at);
        let score = self.score_move(rank, depth, alpha, beta);
        self.position.undo(at);
        score
    }

    /// Later moves are expected to be worse, which a narrow and shallow search can confirm.
    fn score_move(
        &mut self,
        rank: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        if depth == TO_THE_END {
            return Ok(-self.node(depth, -beta, -alpha)?);
        }
        if rank > 0 {
            let reduction = reduction(rank, depth);
            let score = -self.node(depth - 1 - reduction, -alpha - 1, -alpha)?;
            if score <= alpha || is_win(score) || (reduction == 0 && score >= beta) {
                return Ok(score);
            }
        }
        Ok(-self.node(depth - 1, -beta, -alpha)?)
    }

    /// The history heuristic: favours the move that refuted a position over those tried before it.
    fn update_history(&mut self, side: usize, start: usize, refuter: usize, depth: i32) {
        if depth <= 0 || depth == TO_THE_END {
            return;
        }
        let weight = depth.min(8) * 4;
        for (rank, tried) in self.moves[start..=start + refuter].iter().enumerate() {
            let history = &mut self.history[side][usize::from(tried.at)];
            let change = if rank == refuter { weight } else { -weight };
            *history += (change - i32::from(*history) * weight / MAX_HISTORY) as i16;
        }
    }
}

/// How much shallower to search the move of this rank at first.
fn reduction(rank: usize, depth: i32) -> i32 {
    if depth < 3 {
        return 0;
    }
    let lateness = (rank.ilog2() * depth.ilog2()) as i32;
    ((lateness * REDUCTION_RATE + REDUCTION_BASE) / 100).min(depth - 2)
}

/// The score to answer with, if the bounds leave nothing to find out.
fn settled(Bounds { low, high }: Bounds, alpha: Score, beta: Score) -> Option<Score> {
    if low >= beta || low == high { Some(low) } else { (high <= alpha).then_some(high) }
}

/// Move ordering: swaps the most promising to the front. Most nodes need few, so none sorts.
pub(super) fn select_next(moves: &mut [Candidate]) -> Move {
    let mut best = (0, i32::MIN);
    for (place, candidate) in moves.iter().enumerate() {
        if candidate.promise > best.1 {
            best = (place, candidate.promise);
        }
    }
    moves.swap(0, best.0);
    moves[0].at
}
