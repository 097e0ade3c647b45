//! Climbing past the computer's levels, on each board.

use noughts_engine::Board;
use noughts_engine::computer::Level;

use super::Series;

/// The boards that the page offers, from the smallest up.
pub const OFFERED_BOARDS: [Board; 7] = [
    Board::CLASSIC,
    Board::VANISHING,
    Board::FOUR_BY_FOUR,
    Board::FIVE_BY_FIVE,
    Board::ULTIMATE,
    Board::GOMOKU,
    Board::GOMOKU_EXACT,
];

const LOSSES_BEFORE_EASIER: usize = 3;

/// What to try after a round against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Harder(Level),
    Easier(Level),
    Bigger(Board),
}

impl Offer {
    pub(super) fn after(series: &Series) -> Option<Offer> {
        let level = series.round().lineup.computer?;
        if series.round().wins_medal() {
            let area = series.board().area();
            OFFERED_BOARDS.into_iter().find(|board| board.area() > area).map(Offer::Bigger)
        } else if let Some(passed) = series.round().level_passed() {
            let next = Level::ALL.into_iter().find(|&other| other > passed);
            next.filter(|&next| next > level && !series.has_passed(next)).map(Offer::Harder)
        } else if losses_in_a_row(series) >= LOSSES_BEFORE_EASIER {
            Level::ALL.into_iter().rfind(|&other| other < level).map(Offer::Easier)
        } else {
            None
        }
    }
}

/// To the opponent on the board, ending with the round on it. Abandoned rounds break no run.
fn losses_in_a_row(series: &Series) -> usize {
    let latest = series.round();
    let rounds = std::iter::once(latest).chain(series.earlier_rounds().filter(|it| it.is_over()));
    rounds.take_while(|it| it.is_lost() && it.lineup.computer == latest.lineup.computer).count()
}
