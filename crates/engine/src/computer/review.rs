//! Finds where a game went wrong, working back from its end, where proofs are cheap.

use serde::{Deserialize, Serialize};

use super::score::Score;
use super::search::Search;
use super::thinker::Verdict;
use super::{Budget, Value};
use crate::{Game, Square};

/// A smaller fall in the estimate may be no more than its noise.
const COSTLY: Score = 300;

/// The move that gave a game away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// Its place in [`Game::moves`].
    pub index: usize,
    pub better: Square,
    /// Whether the search proved both what the move led to, and that `better` does better.
    pub proved: bool,
    /// Whether the player had a proved win before it.
    pub missed_win: bool,
}

/// The move after which the loser was lost for good. If nobody has lost or must lose, the last
/// move that let a win slip, or else the costliest move of a game that was broken off.
/// The budget is for the whole game.
///
/// ```
/// use noughts_engine::computer::{Budget, review};
///
/// // Answering the centre on an edge loses.
/// let game = "classic.x.b2b1a1c3a3a2c1".parse()?;
/// let mistake = review(&game, Budget::nodes(100_000)).unwrap();
/// assert_eq!((mistake.index, mistake.proved), (1, true));
/// # Ok::<(), noughts_engine::NotationError>(())
/// ```
pub fn review(game: &Game, budget: Budget) -> Option<Mistake> {
    let search = &mut Search::new(game, budget, 0);
    let ending = search.value(4);
    blame(search, game.moves(), ending)
}

/// The review of moves that led to this `ending`. It leaves the search at some earlier position.
pub(super) fn blame(
    search: &mut Search,
    moves: &[Square],
    ending: Option<Value>,
) -> Option<Mistake> {
    match ending {
        Some(Value::Win) => fatal_move(search, moves, (moves.len() + 1) % 2),
        Some(Value::Loss) => fatal_move(search, moves, moves.len() % 2),
        Some(Value::Draw) | None => slip(search, moves, ending),
    }
}

/// The loser's last move from a position that was not yet lost. `loser` is 0 if they started.
fn fatal_move(search: &mut Search, moves: &[Square], loser: usize) -> Option<Mistake> {
    for (index, &square) in moves.iter().enumerate().rev() {
        let played = search.position.move_at(square);
        search.position.undo(played);
        if index % 2 != loser {
            continue;
        }
        let mut others = search.root_moves();
        others.retain(|other| other.at != played);
        if others.is_empty() {
            continue;
        }
        // The first position that uses up its share ends the review, so the share can be large.
        let verdict = search.judge_among(&mut others, search.meter.share(search.meter.end, 2));
        if verdict.value != Some(Value::Loss) {
            return Some(mistake(search, index, verdict, verdict.value.is_some()));
        }
    }
    None
}

/// The last move that let a proved win go. Failing that, in a game whose result is still open,
/// the move that seems to have cost the most.
fn slip(search: &mut Search, moves: &[Square], ending: Option<Value>) -> Option<Mistake> {
    let mut worst = (COSTLY, None);
    // What the move under review led to, as the opponent sees it.
    let (mut next_value, mut next_score) = (ending, None);
    for (index, &square) in moves.iter().enumerate().rev() {
        let played = search.position.move_at(square);
        search.position.undo(played);
        let verdict = search.judge(search.meter.share(search.meter.end, index / 2 + 2));
        if verdict.best != played {
            if verdict.value == Some(Value::Win) && next_value != Some(Value::Loss) {
                return Some(mistake(search, index, verdict, next_value.is_some()));
            }
            let cost = next_score.map_or(0, |next| verdict.score + next);
            if ending.is_none() && cost > worst.0 {
                worst = (cost, Some(mistake(search, index, verdict, false)));
            }
        }
        (next_value, next_score) = (verdict.value, Some(verdict.score));
    }
    worst.1
}

fn mistake(search: &Search, index: usize, instead: Verdict, proved: bool) -> Mistake {
    let better = search.position.square_of(instead.best);
    Mistake { index, better, proved, missed_win: instead.value == Some(Value::Win) }
}
