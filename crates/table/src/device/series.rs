use noughts_engine::{Board, BySide, Game, Outcome, Side};
use serde::{Deserialize, Serialize};

use super::Claim;
use crate::{Score, Starter, Table};

/// The rounds played on one board, with each side's latest wins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub(super) table: Table,
    /// Names the current round in its player's history.
    pub(super) round_key: String,
    pub(super) claim: Option<Claim>,
    /// Oldest first, and without the current round.
    earlier_wins: BySide<Vec<Game>>,
}

impl Series {
    /// Keeps the saved state small however many rounds are played.
    pub const WINS_KEPT: usize = 50;

    pub(super) fn new(board: Board, starter: Starter, seed: u64) -> Series {
        Series {
            table: Table::new(board, starter, seed),
            round_key: seed.to_string(),
            claim: None,
            earlier_wins: BySide::default(),
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The boards that `side` has won, newest first.
    pub fn wins(&self, side: Side) -> impl Iterator<Item = &Game> {
        let current = (self.winner() == Some(side)).then(|| self.table.game());
        current.into_iter().chain(self.earlier_wins[side].iter().rev()).take(Self::WINS_KEPT)
    }

    pub(super) fn has_score(&self) -> bool {
        self.table.score() != Score::default()
    }

    pub(super) fn begin(&mut self, game: Game, seed: u64) {
        if let Some(winner) = self.winner() {
            let wins = &mut self.earlier_wins[winner];
            if wins.len() >= Self::WINS_KEPT {
                wins.remove(0);
            }
            wins.push(self.table.game().clone());
        }
        self.table.begin(game);
        self.round_key = seed.to_string();
        self.claim = None;
    }

    fn winner(&self) -> Option<Side> {
        self.table.outcome().and_then(Outcome::winner)
    }
}
