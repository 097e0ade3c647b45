//! How much of the manager's time limits a move may use. All times are in milliseconds.

/// For a manager that sets no limit at all.
const USUAL_THOUGHT: i64 = 1000;
/// The `time_left` of a game that has no limit.
const ENDLESS: i64 = i32::MAX as i64;
/// A move takes one such part of the game's remaining time. Most games are decided early.
const PARTS: i64 = 16;
/// Kept back from any limit, for the pipes and for a busy machine.
const MARGIN: i64 = 30;
const MARGIN_PERCENT: i64 = 5;
/// Kept back for each move that may yet be needed, so that the longest game can be played out.
const QUICKEST_MOVE: i64 = 2;

/// Each limit is as the manager gave it, if it has.
#[derive(Default)]
pub struct Clock {
    pub timeout_turn: Option<i64>,
    pub timeout_match: Option<i64>,
    pub time_left: Option<i64>,
    spent: i64,
}

impl Clock {
    pub fn restart(&mut self) {
        (self.time_left, self.spent) = (None, 0);
    }

    /// Not every manager sends `time_left` before each move.
    pub fn spend(&mut self, time: i64) {
        self.spent += time;
        self.time_left =
            self.time_left.filter(|&left| left < ENDLESS).map(|left| left.saturating_sub(time));
    }

    /// The time for this move, which is one of at most `moves_left`.
    pub fn allowance(&self, moves_left: i64) -> i64 {
        let for_turn = self.timeout_turn.map(less_margin);
        let for_game = self.left_in_game().map(|left| {
            (less_margin(left) - moves_left * QUICKEST_MOVE) / moves_left.clamp(1, PARTS)
        });
        for_turn.into_iter().chain(for_game).min().unwrap_or(USUAL_THOUGHT)
    }

    fn left_in_game(&self) -> Option<i64> {
        let left = match self.timeout_match {
            Some(..=0) => None,
            whole => self.time_left.or(whole.map(|whole| whole - self.spent)),
        };
        left.filter(|&left| left < ENDLESS)
    }
}

fn less_margin(limit: i64) -> i64 {
    let limit = limit.clamp(0, ENDLESS);
    limit - (MARGIN + limit * MARGIN_PERCENT / 100).min(limit * 2 / 3)
}
