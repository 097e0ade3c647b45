//! The computer as a player: asked for one move, or kept for a game so that it remembers.

use super::opponent::{self, decide};
use super::position::Insight;
use super::search::Search;
use super::transposition::{TranspositionTable, USUAL_BYTES};
use super::{Budget, Choice, Level};
use crate::{Board, Game, Square};

/// A larger table would stall a search for too long as it grew.
const MOST_BYTES: usize = 64 << 20;

/// Plays like [`choose`](super::choose), but Best keeps what it has learnt, and so sees further
/// as a game goes on. Its moves therefore depend on what it was asked before.
///
/// ```
/// use noughts_engine::computer::{Budget, Computer, Level};
///
/// let mut computer = Computer::default();
/// let mut game: noughts_engine::Game = "classic.x.".parse()?;
/// while let Some(square) = computer.play(&game, Level::Best, Budget::nodes(10_000), 1) {
///     game.play(square)?;
/// }
/// assert_eq!(game.outcome(), Some(noughts_engine::Outcome::Drawn));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Computer {
    bytes: usize,
    learnt: Option<(Board, TranspositionTable)>,
}

impl Default for Computer {
    fn default() -> Computer {
        Computer { bytes: USUAL_BYTES, learnt: None }
    }
}

impl Computer {
    /// One whose memory takes no more than this, even while it grows. A search needs 4 MiB besides.
    pub fn with_memory(bytes: usize) -> Computer {
        Computer { bytes: (bytes / 3 * 2).min(MOST_BYTES), learnt: None }
    }

    /// Picks a move, unless the game is over.
    pub fn play(&mut self, game: &Game, level: Level, budget: Budget, seed: u64) -> Option<Square> {
        self.at_level(game, level, budget, seed, |search| {
            let (verdict, _) = decide(game, level, search);
            search.position.square_of(verdict.best)
        })
    }

    /// Also says what was proved, which may take a little longer than the budget.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        budget: Budget,
        seed: u64,
    ) -> Option<Choice> {
        self.at_level(game, level, budget, seed, |search| opponent::choice(game, level, search))
    }

    fn at_level<T>(
        &mut self,
        game: &Game,
        level: Level,
        budget: Budget,
        seed: u64,
        work: impl FnOnce(&mut Search) -> T,
    ) -> Option<T> {
        game.turn()?;
        Some(match level {
            Level::Best => self.remembering(game, budget, seed, work),
            _ => work(&mut Search::with_insight(Insight::RuleOfThumb, game, budget, seed)),
        })
    }

    pub(super) fn remembering<T>(
        &mut self,
        game: &Game,
        budget: Budget,
        seed: u64,
        work: impl FnOnce(&mut Search) -> T,
    ) -> T {
        let mut search = Search::new(game, budget, seed);
        search.table = match self.learnt.take() {
            Some((board, table)) if board == game.board() => table,
            _ => TranspositionTable::up_to(self.bytes),
        };
        search.table.start_another_search();
        let result = work(&mut search);
        self.learnt = Some((game.board(), search.table));
        result
    }
}

/// Picks a move, unless the game is over. The seed decides among equally good ones.
pub fn choose(game: &Game, level: Level, budget: Budget, seed: u64) -> Option<Choice> {
    Computer::default().choose(game, level, budget, seed)
}
