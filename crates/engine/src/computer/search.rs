//! Alpha-beta search, for every kind of board.
//!
//! It cuts corners to see further, but never where that could make it claim a false win or loss.
//! At the depth [`TO_THE_END`] it cuts none, and so proves draws too.

use fastrand::Rng;

use super::budget::{Budget, Meter, Spent};
use super::corrections::Corrections;
use super::position::{self, Candidate, Effort, Insight, MOVE_LIMIT, Move, Position, Size};
use super::pruning::{Depths, PLY, Pruning};
use super::score::{Bounds, INFINITE, MAX_ESTIMATE, Score, is_loss, is_win, win_on};
use super::transposition::{Entry, TranspositionTable};
use crate::Game;

pub(super) const TO_THE_END: i32 = i16::MAX as i32;

/// The most that a move's record elsewhere can be worth.
const MAX_HISTORY: i32 = 256;

pub(super) struct Search<'a> {
    pub position: Box<dyn Position>,
    pub meter: Meter<'a>,
    pub random: Rng,
    pub pruning: Pruning,
    pub table: TranspositionTable,
    /// The moves of every node on the way to the current one, end to end.
    moves: Vec<Candidate>,
    /// For each side, how well each move has done elsewhere in the tree.
    history: [[i16; MOVE_LIMIT]; 2],
    corrections: Corrections,
}

/// What a position's estimate says to do with it.
#[derive(Clone, Copy)]
enum Plan {
    /// It is good enough as it stands.
    Ample(Score),
    /// It stands, unless there is a win by threats.
    Meagre(Score),
    /// Search it to this depth. It has no estimate if none would be of use.
    Search(i32, Option<Score>),
}

impl<'a> Search<'a> {
    pub fn new(game: &Game, budget: Budget<'a>, seed: u64) -> Search<'a> {
        Search::with_insight(Insight::Learned, game, budget, seed)
    }

    pub fn with_insight(
        insight: Insight,
        game: &Game,
        budget: Budget<'a>,
        seed: u64,
    ) -> Search<'a> {
        let mut meter = Meter::start(budget);
        let position = position::of(game, insight);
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
            corrections: Corrections::new(),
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
        self.table.get(self.position.key()).map(Entry::best)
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
        let depths = self.depths(depth, moves).broadened();
        let mut best = -INFINITE;
        for rank in 0..moves.len() {
            if best >= beta.min(bounds.high) {
                break;
            }
            if depths.rules_out(rank, moves[rank].promise) && !is_loss(best) {
                continue;
            }
            // If the time runs out now, a move that is not yet proved to lose is the better hope.
            let is_last_hope = is_loss(best) && depth != TO_THE_END;
            let score = self
                .try_move(moves[rank], rank, depths, alpha, beta)
                .inspect_err(|Spent| moves.swap(0, if is_last_hope { rank } else { 0 }))?;
            if score > alpha || (score > best && is_loss(best)) {
                (0..rank).rev().for_each(|place| moves.swap(place, place + 1));
            }
            best = best.max(score);
            alpha = alpha.max(score);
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
        let is_kept = depth > self.pruning.trifle;
        let known = if is_kept { self.table.get(self.position.key()) } else { None };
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

        let plan = self.plan(depth, bounds, is_kept && known.is_none(), alpha, beta);
        if let Plan::Ample(estimate) = plan {
            return Ok(estimate);
        }
        if let Some((_, win)) = self.position.forcing_win(Effort::Glance, &mut self.meter)? {
            bounds.low = bounds.low.max(win);
            if win >= beta.min(bounds.high) || depth != TO_THE_END {
                return Ok(win);
            }
        }
        let (eased, estimate) = match plan {
            Plan::Ample(estimate) | Plan::Meagre(estimate) => return Ok(estimate),
            Plan::Search(eased, estimate) => (eased, estimate),
        };

        let (alpha, beta) = (alpha.max(bounds.low), beta.min(bounds.high));
        let (score, best) = self.best_move(known.map(Entry::best), eased, alpha, beta)?;
        let score = bounds.confine(score);
        let low = if score > alpha { score } else { bounds.low };
        let high = if score < beta { score } else { bounds.high };
        if let Some(wrong) = estimate.filter(|estimate| !(low..=high).contains(estimate)) {
            let (outline, rate) = (self.position.outline(), self.pruning.correction);
            self.corrections.learn(outline, score - wrong, depth, rate);
        }
        if is_kept {
            self.table.insert(Entry::new(self.position.key(), depth, Bounds { low, high }, best));
        }
        Ok(score)
    }

    fn plan(
        &mut self,
        depth: i32,
        bounds: Bounds,
        is_new: bool,
        alpha: Score,
        beta: Score,
    ) -> Plan {
        let Pruning { trust, novelty, overtime, .. } = self.pruning;
        let wants_proof = depth == TO_THE_END || (depth > 0 && (is_win(alpha) || is_loss(beta)));
        if wants_proof || (depth > -overtime && self.position.is_threatened()) {
            return Plan::Search(depth, None);
        }
        let corrected = self.position.estimate() + self.corrections.of(self.position.outline());
        let estimate = bounds.confine(corrected.clamp(-MAX_ESTIMATE, MAX_ESTIMATE));
        let (ahead, behind) = (estimate - beta, alpha - estimate);
        let [fall, rise] = self.pruning.swings(depth, self.position.moves_made());
        if depth <= trust && ahead >= fall && !is_loss(beta) {
            Plan::Ample(estimate)
        } else if depth <= 0 || (depth <= trust && behind >= rise) {
            Plan::Meagre(estimate)
        } else {
            Plan::Search(
                if is_new { depth - novelty.min(depth / 2) } else { depth },
                Some(estimate),
            )
        }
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
        let side = self.position.moves_made() % 2;
        for Candidate { at, promise } in &mut self.moves[start..] {
            *promise +=
                i32::from(self.history[side][usize::from(*at)]) * self.pruning.history / 100;
        }
        let depths = self.depths(depth, &self.moves[start..]);
        if let Some(favourite) = self.moves[start..].iter_mut().find(|it| Some(it.at) == favourite)
        {
            favourite.promise = i32::MAX;
        }

        let mut best = (-INFINITE, 0);
        for rank in 0..self.moves.len() - start {
            let candidate = select_next(&mut self.moves[start + rank..]);
            // A loss is proved only by trying every move, which can wait until it matters.
            if depths.rules_out(rank, candidate.promise) && alpha >= -MAX_ESTIMATE {
                best.0 = best.0.max(-MAX_ESTIMATE);
                break;
            }
            let score = self.try_move(candidate, rank, depths, alpha, beta)?;
            if score > best.0 {
                best = (score, candidate.at);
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

    fn depths(&self, depth: i32, moves: &[Candidate]) -> Depths {
        if depth == TO_THE_END { Depths::even(depth) } else { self.pruning.depths(depth, moves) }
    }

    fn try_move(
        &mut self,
        Candidate { at, promise }: Candidate,
        rank: usize,
        depths: Depths,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        let is_later = rank > 0 && depths.full != TO_THE_END;
        let reduced = is_later.then(|| depths.first_look(rank, promise));
        self.position.play(at);
        let score = self.score_move(reduced, depths.full, alpha, beta);
        self.position.undo(at);
        score
    }

    /// A later move is expected to be worse, which a narrow and `reduced` search can confirm.
    fn score_move(
        &mut self,
        reduced: Option<i32>,
        full: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        if let Some(reduced) = reduced {
            let score = -self.node(reduced, -alpha - 1, -alpha)?;
            if score <= alpha || is_win(score) || (reduced == full && score >= beta) {
                return Ok(score);
            }
        }
        Ok(-self.node(full, -beta, -alpha)?)
    }

    /// The history heuristic: favours the move that refuted a position over those tried before it.
    fn update_history(&mut self, side: usize, start: usize, refuter: usize, depth: i32) {
        if depth <= 0 || depth == TO_THE_END {
            return;
        }
        let weight = (depth * 4 / PLY).clamp(1, 32);
        for (rank, tried) in self.moves[start..=start + refuter].iter().enumerate() {
            let history = &mut self.history[side][usize::from(tried.at)];
            let change = if rank == refuter { weight } else { -weight };
            *history += (change - i32::from(*history) * weight / MAX_HISTORY) as i16;
        }
    }
}

/// The score to answer with, if the bounds leave nothing to find out.
fn settled(Bounds { low, high }: Bounds, alpha: Score, beta: Score) -> Option<Score> {
    if low >= beta || low == high { Some(low) } else { (high <= alpha).then_some(high) }
}

/// Move ordering: swaps the most promising to the front. Most nodes need few, so none sorts.
pub(super) fn select_next(moves: &mut [Candidate]) -> Candidate {
    let mut best = (0, i32::MIN);
    for (place, candidate) in moves.iter().enumerate() {
        if candidate.promise > best.1 {
            best = (place, candidate.promise);
        }
    }
    moves.swap(0, best.0);
    moves[0]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_favourite_that_is_proved_to_lose_is_dropped_when_the_budget_runs_out() {
        let game: Game = "gomoku.x.h8g8i8a1j8a2k8".parse().unwrap();
        // The first move is settled in one node, which leaves none for the second.
        let mut search = Search::new(&game, Budget::nodes(1), 1);
        let [lost, untried] =
            ["o15", "l8"].map(|square| search.position.move_at(square.parse().unwrap()));
        let mut moves = [lost, untried].map(|at| Candidate { at, promise: 0 });
        assert!(search.root(&mut moves, 4 * PLY, -INFINITE, INFINITE).is_err());
        assert_eq!(moves[0].at, untried);
    }
}
