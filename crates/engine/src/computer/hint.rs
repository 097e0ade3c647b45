//! Help with the next move.

use serde::{Deserialize, Serialize};

use super::score::win_or_loss;
use super::search::Search;
use super::{Budget, Value};
use crate::{Game, Line, Square};

/// A good move, and why it is good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub square: Square,
    pub reason: Reason,
    /// The lines that the reason speaks of: won, blocked, forked or about to be forked.
    pub threats: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// It wins the game now.
    Wins,
    /// The opponent would win on this square.
    Blocks,
    /// It makes two threats, and only one can be blocked.
    Forks,
    /// The opponent was about to make two threats.
    StopsFork,
    /// It is proved to win, whatever the opponent does.
    ForcesWin,
    /// On Ultimate, it wins a small board.
    WinsSmallBoard,
    /// On Ultimate, the opponent would win a small board on this square.
    SavesSmallBoard,
    /// It is proved to keep the draw.
    Holds,
    /// Every move is proved to lose against best play, and this one puts up a fight.
    Resists,
    /// Nothing is proved, but the search likes it best.
    Promising,
}

/// The best move that the search finds, unless the game is over.
///
/// ```
/// use noughts_engine::computer::{Budget, Reason, hint};
///
/// let hint = hint(&"classic.x.a1b2b1".parse()?, Budget::nodes(10_000), 1).unwrap();
/// assert_eq!((hint.square, hint.reason), ("c1".parse()?, Reason::Blocks));
/// # Ok::<(), noughts_engine::NotationError>(())
/// ```
pub fn hint(game: &Game, budget: Budget, seed: u64) -> Option<Hint> {
    game.turn()?;
    let search = &mut Search::new(game, budget, seed);
    let (verdict, _) = search.best_play();
    let square = search.position.square_of(verdict.best);
    let won = game.clone().with_moves([square]).ok()?.winning_lines();
    if !won.is_empty() {
        return Some(Hint { square, reason: Reason::Wins, threats: won });
    }
    let purpose = search.position.purpose(verdict.best);
    let reason = match (purpose, verdict.value) {
        (Some(urgent @ (Reason::Blocks | Reason::Forks)), _) => urgent,
        (_, Some(Value::Win)) => Reason::ForcesWin,
        (Some(purpose), _) => purpose,
        (None, Some(Value::Draw)) => Reason::Holds,
        (None, Some(Value::Loss)) => Reason::Resists,
        (None, None) => Reason::Promising,
    };
    let is_visible = purpose == Some(reason);
    let threats =
        if is_visible { search.position.threats(verdict.best, reason) } else { Vec::new() };
    Some(Hint { square, reason, threats })
}

/// What each legal square leads to for the side to move, row by row, where that was proved.
pub fn square_values(game: &Game, budget: Budget) -> Vec<(Square, Value)> {
    let search = &mut Search::new(game, budget, 0);
    let mut squares: Vec<_> = game.legal_moves().map(|square| (square, None)).collect();
    // The second round gives the hard squares the time that the easy ones left over.
    for _ in 0..2 {
        let mut unproved = squares.iter().filter(|(_, value)| value.is_none()).count();
        for (square, value) in squares.iter_mut().filter(|(_, value)| value.is_none()) {
            let at = search.position.move_at(*square);
            search.position.play(at);
            *value = search.value(unproved).map(|value| -value);
            search.position.undo(at);
            unproved -= 1;
        }
    }
    squares.into_iter().filter_map(|(square, value)| Some((square, value?))).collect()
}

impl Search<'_> {
    /// The result of a game, finished or not, if one of `parts` of the budget left proves it.
    pub(super) fn value(&mut self, parts: usize) -> Option<Value> {
        let bounds = self.position.bounds();
        if bounds.low == bounds.high {
            return win_or_loss(bounds.low).or(Some(Value::Draw));
        }
        self.judge(self.meter.share(self.meter.end, parts)).value
    }
}
