//! The best few moves of a position, each with its line.

use serde::{Deserialize, Serialize};

use super::budget::{Deadline, Spent};
use super::position::Candidate;
use super::score::win_or_loss;
use super::search::Search;
use super::thinker::{MAX_DEPTH, Verdict};
use super::{Budget, Evaluation, Value};
use crate::{Game, Square};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// About how many moves ahead it looked. It follows likely moves further, and others less far.
    pub depth: u32,
    /// Whether more time would add nothing.
    pub is_final: bool,
    /// Best first. There is none once the game is over.
    pub variations: Vec<Variation>,
}

/// A move and the play that is expected after it. A proved win or loss runs to the end of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variation {
    pub moves: Vec<Square>,
    /// For the side that makes the first of the moves.
    pub evaluation: Evaluation,
}

/// A move's verdict, and its line if that is only expected.
type Found = (Verdict, Vec<Square>);

/// The best `lines` moves, or as many as are legal. It gives at least one on any budget.
///
/// ```
/// use noughts_engine::computer::{Budget, Evaluation, Value, analyse};
///
/// let analysis = analyse(&"vanishing.x.".parse()?, 1, Budget::nodes(1000));
/// let win = Evaluation::Proved { value: Value::Win, plies: Some(13) };
/// assert_eq!((analysis.variations[0].evaluation, analysis.is_final), (win, true));
/// # Ok::<(), noughts_engine::NotationError>(())
/// ```
pub fn analyse(game: &Game, lines: usize, budget: Budget) -> Analysis {
    if game.outcome().is_some() {
        return Analysis { depth: 0, is_final: true, variations: Vec::new() };
    }
    let search = &mut Search::new(game, budget, 0);
    let mut moves = every_move(search);
    let lines = lines.clamp(1, moves.len());
    // The rest of the time is for following proofs to their ends.
    let deadline = search.meter.all_but_a_share(search.meter.end, 8);

    let mut found: Vec<Found> = Vec::new();
    while found.len() < lines
        && let rest = &mut moves[found.len()..]
        && let Some(verdict) = search.prove(rest, deadline)
    {
        found.push((search.sharpen(rest, verdict, search.meter.share(deadline, 4)), Vec::new()));
    }
    let proved = found.len();
    let (depth, estimated) = deepen(search, &mut moves[proved..], lines - proved, deadline);
    found.extend(estimated);

    let mut analysis = Analysis { depth, is_final: true, variations: Vec::new() };
    for (rank, (verdict, expected)) in found.into_iter().enumerate() {
        let deadline = search.meter.share(search.meter.end, lines - rank);
        analysis.is_final &= verdict.is_exact;
        let only = &mut [Candidate { at: verdict.best, promise: 0 }];
        let verdict = search.sharpen(only, verdict, search.meter.share(deadline, 2));
        analysis.add(variation(search, verdict, expected, deadline));
    }
    analysis
}

impl Analysis {
    /// Puts a variation in its place, after those that are as good.
    fn add(&mut self, mut variation: Variation) {
        let is_drawn = |best: &Variation| best.evaluation.value() == Some(Value::Draw);
        match &mut variation.evaluation {
            Evaluation::Proved { .. } => self.depth = self.depth.max(variation.moves.len() as u32),
            // The position is a proved draw, so no move can do better.
            Evaluation::Estimate { permille } if self.variations.first().is_some_and(is_drawn) => {
                *permille = 0.min(*permille);
            }
            Evaluation::Estimate { .. } => {}
        }
        let place = self.variations.partition_point(|other| other.merit() >= variation.merit());
        self.variations.insert(place, variation);
    }
}

impl Variation {
    /// Greater for a better result, a quicker win or a slower loss.
    fn merit(&self) -> (i32, i32) {
        match (self.evaluation, self.evaluation.permille()) {
            (Evaluation::Proved { plies: Some(plies), .. }, permille) => {
                (permille, -permille.signum() * plies as i32)
            }
            (_, permille) => (permille, 0),
        }
    }
}

/// The candidates, and then the legal moves that are no better than the best of them.
fn every_move(search: &mut Search) -> Vec<Candidate> {
    let mut moves = search.root_moves();
    let mut others = search.legal_moves();
    others.retain(|other| moves.iter().all(|listed| listed.at != other.at));
    search.order(&mut others);
    moves.extend(others);
    moves
}

/// Iterative deepening for the best `lines` of these moves. Gives the last depth that it finished.
fn deepen(
    search: &mut Search,
    moves: &mut [Candidate],
    lines: usize,
    deadline: Deadline,
) -> (u32, Vec<Found>) {
    let mut deepest = (0, Vec::new());
    for depth in 1..=MAX_DEPTH {
        search.meter.run_until(if depth == 1 { Deadline::NEVER } else { deadline });
        let best_of_rest = |rank: usize| -> Result<Found, Spent> {
            let expected = deepest.1.get(rank).map_or(0, |(verdict, _): &Found| verdict.score);
            let score = search.aspire(&mut moves[rank..], depth, expected)?;
            let verdict = Verdict::new(moves[rank].at, score, win_or_loss(score));
            Ok((verdict, search.expected_line(verdict.best, depth as usize)))
        };
        let Ok(found) = (0..lines).map(best_of_rest).collect() else { break };
        deepest = (depth as u32, found);
        if deepest.1.iter().all(|(verdict, _): &Found| verdict.value.is_some()) {
            break;
        }
    }
    deepest
}

fn variation(
    search: &mut Search,
    verdict: Verdict,
    expected: Vec<Square>,
    deadline: Deadline,
) -> Variation {
    let moves = match verdict.value {
        Some(value) => search.proved_line(verdict.best, value, deadline),
        None => search.lengthened(&expected),
    };
    // The distance is the proof's. In a hurried line, the loser may give in too soon.
    Variation { moves, evaluation: search.evaluation(verdict.score, verdict.value) }
}
