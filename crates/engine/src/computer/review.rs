//! Finds where a game went wrong, working back from its end, where proofs are cheap.

use super::search::Search;
use super::{Budget, Value};
use crate::{Game, Square};

/// The move that gave a game away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
/// move that let a win slip. The budget is for the whole game.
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
    let length = game.moves().len();
    let ending = search.value(4);
    let loser = match ending {
        Some(Value::Loss) => Some(length % 2),
        Some(Value::Win) => Some((length + 1) % 2),
        _ => None,
    };
    // What the move under review is proved to lead to, for its player.
    let mut result = ending.map(|value| -value);
    for (index, &square) in game.moves().iter().enumerate().rev() {
        let played = search.position.move_at(square);
        search.position.undo(played);
        // A lost game ends in a short run of lost positions. Any other is read to its start.
        let parts = if loser.is_some() { 3 } else { index / 2 + 2 };
        let verdict = search.judge(search.meter.share(search.meter.end, parts));
        // A move that wins shows that the position was won.
        let value = if result == Some(Value::Win) { result } else { verdict.value };
        let is_mistake = match loser {
            Some(loser) => index % 2 == loser && value != Some(Value::Loss),
            None => value == Some(Value::Win) && result != value,
        };
        if is_mistake && verdict.best != played {
            return Some(Mistake {
                index,
                better: search.position.square_of(verdict.best),
                proved: result.is_some() && value > result,
                missed_win: value == Some(Value::Win),
            });
        }
        result = value.map(|value| -value);
    }
    None
}
