//! The computer's findings in plain words. Only what the search proved is said as a fact.

use maud::Html;
use noughts_engine::computer::{Hint, Mistake, Reason};
use noughts_engine::{Board, Square};

use crate::Words;
use crate::parts::annotations;

pub fn hint(words: Words, Hint { square, reason, .. }: Hint) -> Html {
    let key = match reason {
        Reason::Wins => "hint.wins",
        Reason::Blocks => "hint.blocks",
        Reason::Forks => "hint.forks",
        Reason::StopsFork => "hint.stops_fork",
        Reason::ForcesWin => "hint.forces_win",
        Reason::WinsSmallBoard => "hint.wins_small_board",
        Reason::SavesSmallBoard => "hint.saves_small_board",
        Reason::Holds => "hint.holds",
        Reason::Resists => "hint.resists",
        Reason::Promising => "hint.promising",
    };
    words.fill(key, &[("square", &square.name())])
}

/// A layer for the board, with the lines that a hint speaks of.
pub fn threats(board: Board, hint: &Hint) -> Html {
    annotations::threats(board, &hint.threats)
}

pub(crate) fn mistake(words: Words, played: Square, mistake: Mistake) -> Html {
    let key = match (mistake.proved, mistake.missed_win) {
        (true, true) => "review.missed_win",
        (true, false) => "review.gave_away",
        (false, _) => "review.seems_so",
    };
    words.fill(key, &[("played", &played.name()), ("better", &mistake.better.name())])
}
