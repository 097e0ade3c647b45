//! How every position of a game stood, and the moves on which the game turned.

use serde::{Deserialize, Serialize};

use super::review::blame;
use super::score::win_or_loss;
use super::search::Search;
use super::{Budget, Evaluation, Mistake, Value};
use crate::{Game, Square};

/// The least fall in a player's expected result, in permille, that makes a turning point.
const TURNING: i32 = 400;
/// A fall that is about as bad as a win thrown away, and so is always marked.
const GLARING: i32 = 800;
/// A smaller fall that is not proved must be among so many of the greatest.
const MOST_UNPROVED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// One before each move and one after the last, for the side that would move.
    pub evaluations: Vec<Evaluation>,
    /// In the order of play.
    pub turning_points: Vec<Mistake>,
}

/// Evaluates a whole game. Its turning points are the move that a [`review`](super::review) marks,
/// each move that is proved to change the result, and the few that seem to have cost the most.
///
/// ```
/// use noughts_engine::computer::{Budget, assess};
///
/// let assessment = assess(&"classic.x.b2b1a1".parse()?, Budget::nodes(100_000));
/// let graph: Vec<_> = assessment.evaluations.iter().map(|it| it.permille()).collect();
/// assert_eq!((graph, assessment.turning_points[0].index), (vec![0, 0, 1000, -1000], 1));
/// # Ok::<(), noughts_engine::NotationError>(())
/// ```
pub fn assess(game: &Game, budget: Budget) -> Assessment {
    let search = &mut Search::new(game, budget, 0);
    let (moves, end) = (game.moves(), search.meter.end);

    let ending = search.value(4);
    let is_decided = matches!(ending, Some(Value::Win | Value::Loss));
    if !is_decided {
        // The review of such a game would use all that it is given.
        search.meter.end = search.meter.share(end, 3);
    }
    let decisive = blame(search, moves, ending);
    search.meter.end = end;
    // The review has proved the result of every position after the move that lost the game.
    let decided_from = if is_decided { decisive.map_or(0, |it| it.index + 1) } else { moves.len() };
    for &square in &game.placed()[search.position.moves_made()..] {
        search.position.play(search.position.move_at(square));
    }

    // Backwards, so that what is learnt of a position helps with those before it.
    let mut after = last_evaluation(search, moves.len()).given(ending);
    let mut evaluations = vec![after];
    let mut falls = Vec::new();
    for (index, &played) in moves.iter().enumerate().rev() {
        search.position.undo(search.position.move_at(played));
        let reached = -after;
        let (better, searched) = evaluate(search, index);
        let is_known = index >= decided_from || reached.value() == Some(Value::Win);
        let before = searched.given(reached.value().filter(|_| is_known));
        after = with_hindsight(before, reached, better == played);
        evaluations.push(after);

        let fall = after.permille() - reached.permille();
        if fall >= TURNING && better != played {
            let proved = after.value().is_some() && reached.value().is_some();
            let missed_win = after.value() == Some(Value::Win);
            falls.push((fall, Mistake { index, better, proved, missed_win }));
        }
    }
    evaluations.reverse();
    Assessment { evaluations, turning_points: turning_points(falls, decisive) }
}

fn last_evaluation(search: &mut Search, earlier: usize) -> Evaluation {
    if !search.is_over() {
        return evaluate(search, earlier).1;
    }
    let score = search.position.bounds().high;
    search.evaluation(score, win_or_loss(score).or(Some(Value::Draw)))
}

/// The best move and what it is worth, leaving as much time for each of the `earlier` positions.
fn evaluate(search: &mut Search, earlier: usize) -> (Square, Evaluation) {
    let deadline = search.meter.share(search.meter.end, earlier + 1);
    let mut moves = search.root_moves();
    let verdict = search.judge_among(&mut moves, deadline);
    let verdict = search.sharpen(&mut moves, verdict, search.meter.share(deadline, 4));
    search.remember(verdict.best, verdict.score);
    (search.position.square_of(verdict.best), search.evaluation(verdict.score, verdict.value))
}

impl Evaluation {
    /// Gives way to a result that was proved elsewhere.
    fn given(self, known: Option<Value>) -> Evaluation {
        match (self, known) {
            (Evaluation::Estimate { .. }, Some(value)) => Evaluation::Proved { value, plies: None },
            _ => self,
        }
    }
}

/// If the move played was the best, or did better than the best was thought to, then what it
/// `reached` is a second opinion, from one move deeper. The mean of the two steadies the graph.
fn with_hindsight(before: Evaluation, reached: Evaluation, was_best: bool) -> Evaluation {
    match before {
        Evaluation::Estimate { permille } if was_best || reached.permille() > permille => {
            Evaluation::Estimate { permille: permille.midpoint(reached.permille()) }
        }
        _ => before,
    }
}

fn turning_points(mut falls: Vec<(i32, Mistake)>, decisive: Option<Mistake>) -> Vec<Mistake> {
    falls.retain(|(_, mistake)| decisive.is_none_or(|it| it.index != mistake.index));
    let is_notable = |&&(fall, Mistake { index, proved, .. }): &&(i32, Mistake)| {
        let greater = falls.iter().filter(|(by, it)| !it.proved && (*by, it.index) > (fall, index));
        proved || fall >= GLARING || greater.count() < MOST_UNPROVED
    };
    let mut points: Vec<_> = falls.iter().rev().filter(is_notable).map(|&(_, it)| it).collect();
    if let Some(decisive) = decisive {
        points.insert(points.partition_point(|it| it.index < decisive.index), decisive);
    }
    points
}
