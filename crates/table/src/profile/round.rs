use noughts_engine::computer::Level;
use noughts_engine::{Game, IllegalMove, Outcome, Square};
use serde::{Deserialize, Serialize};

use crate::{Lineup, Refusal};

/// One game, and who played it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub game: Game,
    pub lineup: Lineup,
    /// Names the round in its player's history.
    pub key: String,
    /// The profile's revision when the round last changed.
    pub(super) revision: u32,
    /// The ID of the stored game that the round goes on from.
    pub(super) resumes: Option<String>,
    /// How many moves it had when it came to the board. Undo stops at them.
    pub(super) inherited: usize,
    /// Whether a person had moved before the computer took over their side.
    pub(super) was_begun: bool,
    /// Whether a person has played the opponent's side, or the two have changed seats.
    #[serde(default)]
    pub(super) is_mixed: bool,
    /// The lowest level that has moved.
    pub(super) weakest: Option<Level>,
}

impl Round {
    pub(super) fn new(game: Game, lineup: Lineup, seed: u64) -> Round {
        Round::resumed(game, lineup, None, seed)
    }

    pub(super) fn resumed(game: Game, lineup: Lineup, resumes: Option<String>, seed: u64) -> Round {
        let inherited = game.moves().len();
        Round {
            game,
            lineup,
            key: seed.to_string(),
            revision: 0,
            resumes,
            inherited,
            was_begun: false,
            is_mixed: false,
            weakest: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// The computer's opening move alone does not make a game.
    pub fn is_begun(&self) -> bool {
        self.was_begun || self.inherited > 0 || self.last_move_by_a_person().is_some()
    }

    pub fn is_under_way(&self) -> bool {
        self.is_begun() && !self.is_over()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.lineup.computer_side().is_some_and(|side| self.game.turn() == Some(side))
    }

    /// Whether the computer has won it.
    pub fn is_lost(&self) -> bool {
        self.lineup.computer_side().is_some_and(|it| self.game.outcome() == Some(Outcome::Won(it)))
    }

    /// The level that was beaten, or for the best one held to a tie, from the first move on.
    pub fn level_passed(&self) -> Option<Level> {
        let level = self
            .lineup
            .computer
            .and(self.weakest)
            .filter(|_| !self.is_mixed && self.inherited == 0)?;
        let is_enough = match self.game.outcome()? {
            Outcome::Won(side) => side == self.lineup.you,
            Outcome::Drawn => level == Level::Best,
        };
        is_enough.then_some(level)
    }

    pub fn wins_medal(&self) -> bool {
        self.level_passed() == Some(Level::Best)
    }

    /// The place in the game of the move that Undo would take back.
    pub(super) fn last_move_by_a_person(&self) -> Option<usize> {
        let is_by_a_person =
            |&index: &usize| Some(self.game.side_of_move(index)) != self.lineup.computer_side();
        (self.inherited..self.game.moves().len()).rfind(is_by_a_person)
    }

    /// Whether a history that holds `earlier` is now out of date.
    pub(super) fn is_news_since(&self, earlier: &Round) -> bool {
        self.key == earlier.key
            && (self.is_begun() || earlier.is_begun())
            && (self.game != earlier.game || self.lineup != earlier.lineup)
    }

    /// Whether resuming `other` means this very round.
    pub(super) fn is_the_same_game(&self, other: &Round) -> bool {
        let opponent = |round: &Round| {
            let Lineup { players, you, computer } = &round.lineup;
            (*you, *computer, computer.is_none().then(|| players[you.other()].name.clone()))
        };
        self.game == other.game && (other.resumes.is_none() || opponent(self) == opponent(other))
    }

    pub(super) fn play(&mut self, square: Square) -> Result<(), Refusal> {
        if self.is_computers_turn() {
            return Err(Refusal::NotYourTurn);
        }
        let is_for_opponent = self.game.turn() != Some(self.lineup.you);
        self.game.play(square)?;
        self.is_mixed |= is_for_opponent;
        Ok(())
    }

    pub(super) fn play_for_computer(
        &mut self,
        chosen_for: &Game,
        square: Square,
    ) -> Result<(), Refusal> {
        self.game.turn().ok_or(IllegalMove::GameOver)?;
        if !self.is_computers_turn() || *chosen_for != self.game {
            return Err(Refusal::Stale);
        }
        self.game.play(square)?;
        self.weakest = self.weakest.into_iter().chain(self.lineup.computer).min();
        Ok(())
    }
}
