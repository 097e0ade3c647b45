use noughts_engine::{Board, Game, IllegalMove, Outcome, Side, Square};
use serde::{Deserialize, Serialize};

use crate::{Ending, Refusal, Stop};

/// The round being played, and the score of those before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rounds {
    game: Game,
    #[serde(alias = "resigned")]
    stop: Option<Stop>,
    /// The current round is added when asked for, so it can't be counted twice or left counted.
    earlier: Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Score {
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

/// Who moves first in each round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Starter {
    X,
    Alternate,
    Random,
}

impl Rounds {
    pub fn new(board: Board, starter: Starter, seed: u64) -> Rounds {
        Rounds { game: starter.first_game(board, seed), stop: None, earlier: Score::default() }
    }

    /// The table whose [`Rounds::score`] is `score`.
    pub(crate) fn with_score(game: Game, stop: Option<Stop>, score: Score) -> Rounds {
        let mut earlier = score;
        if let Some(outcome) = Stop::outcome(stop, &game) {
            let tally = earlier.tally(outcome);
            *tally = tally.saturating_sub(1);
        }
        Rounds { game, stop, earlier }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    pub fn ending(&self) -> Option<Ending> {
        Ending::of(self.stop, &self.game)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Stop::outcome(self.stop, &self.game)
    }

    pub fn turn(&self) -> Option<Side> {
        self.game.turn().filter(|_| self.stop.is_none())
    }

    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        if let Some(outcome) = self.outcome() {
            let tally = score.tally(outcome);
            *tally = tally.saturating_add(1);
        }
        score
    }

    pub(crate) fn play(&mut self, side: Side, square: Square) -> Result<(), Refusal> {
        if self.turn().ok_or(IllegalMove::GameOver)? != side {
            return Err(Refusal::NotYourTurn);
        }
        Ok(self.game.play(square)?)
    }

    /// How many moves stand before the latest one by `side`, if it has moved.
    pub(crate) fn moves_before_last_of(&self, side: Side) -> Option<usize> {
        (0..self.game.moves().len()).rfind(|&index| self.game.side_of_move(index) == side)
    }

    /// Takes back the latest move by `side`, and the reply to it.
    pub(crate) fn take_back(&mut self, side: Side) -> Result<(), Refusal> {
        let kept = self.moves_before_last_of(side).ok_or(Refusal::NothingToUndo)?;
        self.game = self.game.after(kept);
        Ok(())
    }

    pub(crate) fn stop_by(&mut self, stop: Stop) -> Result<(), Refusal> {
        self.turn().ok_or(IllegalMove::GameOver)?;
        self.stop = Some(stop);
        Ok(())
    }

    /// Counts the round if it is over, and goes on with `game`.
    pub(crate) fn begin(&mut self, game: Game) {
        *self = Rounds { game, stop: None, earlier: self.score() };
    }
}

impl Score {
    fn tally(&mut self, outcome: Outcome) -> &mut u32 {
        match outcome {
            Outcome::Won(Side::X) => &mut self.x,
            Outcome::Won(Side::O) => &mut self.o,
            Outcome::Drawn => &mut self.draws,
        }
    }
}

impl Starter {
    pub(crate) fn first_game(self, board: Board, seed: u64) -> Game {
        Game::new(board, self.pick(Side::X, seed))
    }

    /// The empty board that follows `last`. An unfinished round doesn't use up a turn to start.
    pub(crate) fn next_game(self, last: &Game, was_finished: bool, seed: u64) -> Game {
        let in_turn = if was_finished { last.first().other() } else { last.first() };
        Game::new(last.board(), self.pick(in_turn, seed))
    }

    fn pick(self, in_turn: Side, seed: u64) -> Side {
        match self {
            Starter::X => Side::X,
            Starter::Alternate => in_turn,
            Starter::Random if seed.is_multiple_of(2) => Side::X,
            Starter::Random => Side::O,
        }
    }
}
