use noughts_engine::computer::Level;
use noughts_engine::{Board, IllegalMove};
use serde::{Deserialize, Serialize};

use super::{Round, Tally};
use crate::Refusal;

/// Everything played on one board: the round on it, each pairing's score, and the way back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub(super) round: Round,
    /// None is empty. The round on the board counts as soon as it is over.
    tallies: Vec<Tally>,
    /// Unfinished rounds that made way for a resumed one.
    aside: Vec<Round>,
    /// What Undo brings back once the round has no move left to take back, oldest first.
    steps: Vec<Step>,
    /// Each level that has been passed, and the key of the round that did it. A reset leaves them.
    #[serde(default)]
    passed: Vec<(Level, String)>,
}

/// One change of round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Step {
    /// The round that left the board.
    round: Round,
    /// The score that was reset.
    cleared: Option<Tally>,
    /// Whether the round that came had been put aside.
    is_return: bool,
}

impl Series {
    const STEPS_KEPT: usize = 10;
    const MOST_ASIDE: usize = 20;

    pub(super) fn new(round: Round) -> Series {
        Series {
            round,
            tallies: Vec::new(),
            aside: Vec::new(),
            steps: Vec::new(),
            passed: Vec::new(),
        }
    }

    pub fn board(&self) -> Board {
        self.round.game.board()
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn aside(&self) -> &[Round] {
        &self.aside
    }

    /// The score against the computer at this level, or else between two people.
    pub fn tally(&self, computer: Option<Level>) -> Option<&Tally> {
        self.tallies.iter().find(|tally| tally.computer == computer)
    }

    pub fn has_passed(&self, level: Level) -> bool {
        self.passed.iter().any(|&(passed, _)| passed == level)
    }

    /// The latest few that have left the board, the newest first.
    pub(super) fn earlier_rounds(&self) -> impl Iterator<Item = &Round> {
        self.steps.iter().rev().map(|step| &step.round)
    }

    pub fn can_undo(&self) -> bool {
        self.round.last_move_by_a_person().is_some() || !self.steps.is_empty()
    }

    /// Whether Undo would bring back another round, rather than take back a move.
    pub fn undo_changes_round(&self) -> bool {
        self.round.last_move_by_a_person().is_none() && !self.steps.is_empty()
    }

    /// Whether there is no game, score or progress here.
    pub(super) fn is_blank(&self) -> bool {
        !self.round.is_begun()
            && self.tallies.is_empty()
            && self.aside.is_empty()
            && self.passed.is_empty()
    }

    pub(super) fn play(
        &mut self,
        make_move: impl FnOnce(&mut Round) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        make_move(&mut self.round)?;
        self.change_tally(Tally::add);
        let level = self.round.level_passed().filter(|&level| !self.has_passed(level));
        self.passed.extend(level.map(|level| (level, self.round.key.clone())));
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        if let Some(index) = self.round.last_move_by_a_person() {
            self.change_tally(Tally::remove);
            self.round.game = self.round.game.after(index);
            self.round.was_begun = false;
            self.passed.retain(|(_, key)| *key != self.round.key);
            return Ok(());
        }
        let Step { round, cleared, is_return } = self.steps.pop().ok_or(Refusal::NothingToUndo)?;
        // The computer may have finished a resumed round by itself.
        self.change_tally(Tally::remove);
        self.aside.retain(|aside| aside.key != round.key);
        let left = std::mem::replace(&mut self.round, round);
        self.aside
            .extend(is_return.then(|| Round { game: left.game.after(left.inherited), ..left }));
        self.tallies.extend(cleared);
        Ok(())
    }

    pub(super) fn begin(&mut self, round: Round) {
        self.replace_round(round, None);
    }

    /// Begins `round`, with its pairing's score at nought.
    pub(super) fn reset(&mut self, round: Round) {
        let place = self.tallies.iter().position(|tally| tally.computer == round.lineup.computer);
        let cleared = place.map(|place| self.tallies.remove(place));
        self.replace_round(round, cleared);
    }

    pub(super) fn resume(&mut self, round: Round) -> Result<(), Refusal> {
        round.game.turn().ok_or(IllegalMove::GameOver)?;
        if self.round.is_the_same_game(&round) {
            return Ok(());
        }
        if let Some(known) = self.aside.iter().find(|aside| aside.is_the_same_game(&round)) {
            return self.return_to(&known.key.clone());
        }
        if self.round.is_under_way() && self.aside.len() >= Self::MOST_ASIDE {
            return Err(Refusal::TooManyAside);
        }
        self.make_way_for(round, false);
        Ok(())
    }

    pub(super) fn return_to(&mut self, key: &str) -> Result<(), Refusal> {
        let place = self.aside.iter().position(|aside| aside.key == key).ok_or(Refusal::Stale)?;
        let round = self.aside.remove(place);
        self.make_way_for(Round { inherited: round.game.moves().len(), ..round }, true);
        Ok(())
    }

    fn make_way_for(&mut self, round: Round, is_return: bool) {
        let round = std::mem::replace(&mut self.round, round);
        self.aside.extend(round.is_under_way().then(|| round.clone()));
        self.remember(Step { round, cleared: None, is_return });
    }

    fn replace_round(&mut self, round: Round, cleared: Option<Tally>) {
        let round = std::mem::replace(&mut self.round, round);
        // A second tap changes nothing worth keeping, and so leaves the first one to be undone.
        if round.is_begun() || cleared.is_some() {
            self.remember(Step { round, cleared, is_return: false });
        }
    }

    fn remember(&mut self, step: Step) {
        if self.steps.len() >= Self::STEPS_KEPT {
            self.steps.remove(0);
        }
        self.steps.push(step);
    }

    /// Changes the score of the pairing that plays the round on the board.
    fn change_tally(&mut self, change: fn(&mut Tally, &Round)) {
        let computer = self.round.lineup.computer;
        let place = self.tallies.iter().position(|tally| tally.computer == computer);
        let mut tally = match place {
            Some(place) => self.tallies.remove(place),
            None => Tally { computer, ..Tally::default() },
        };
        change(&mut tally, &self.round);
        self.tallies.extend((!tally.is_empty()).then_some(tally));
    }
}
