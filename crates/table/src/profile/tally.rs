use noughts_engine::computer::Level;
use noughts_engine::{Game, Outcome, Side};
use serde::{Deserialize, Serialize};

use super::Round;
use crate::Score;

/// The finished rounds of one pairing on one board, whichever seats the two sat in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Player 1's opponent: the computer at this level, or else Player 2.
    pub computer: Option<Level>,
    /// Player 1's.
    pub yours: Wins,
    pub theirs: Wins,
    pub ties: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wins {
    pub count: u32,
    /// The latest of them, oldest first.
    pub boards: Vec<Game>,
}

impl Tally {
    /// Keeps the saved state small however many rounds are played.
    pub const BOARDS_KEPT: usize = 50;

    /// The counts by seat, when Player 1 sits at `you`.
    pub fn score(&self, you: Side) -> Score {
        let (yours, theirs) = (self.yours.count, self.theirs.count);
        let (x, o) = if you == Side::X { (yours, theirs) } else { (theirs, yours) };
        Score { x, o, draws: self.ties }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.score(Side::X) == Score::default()
    }

    pub(super) fn add(&mut self, round: &Round) {
        match round.game.outcome() {
            Some(Outcome::Won(winner)) => {
                let wins = self.wins_of(winner, round);
                wins.count = wins.count.saturating_add(1);
                if wins.boards.len() >= Self::BOARDS_KEPT {
                    wins.boards.remove(0);
                }
                wins.boards.push(round.game.clone());
            }
            Some(Outcome::Drawn) => self.ties = self.ties.saturating_add(1),
            None => {}
        }
    }

    /// Takes out the round that was added last.
    pub(super) fn remove(&mut self, round: &Round) {
        match round.game.outcome() {
            Some(Outcome::Won(winner)) => {
                let wins = self.wins_of(winner, round);
                wins.count = wins.count.saturating_sub(1);
                wins.boards.pop();
            }
            Some(Outcome::Drawn) => self.ties = self.ties.saturating_sub(1),
            None => {}
        }
    }

    fn wins_of(&mut self, winner: Side, round: &Round) -> &mut Wins {
        if winner == round.lineup.you { &mut self.yours } else { &mut self.theirs }
    }
}
