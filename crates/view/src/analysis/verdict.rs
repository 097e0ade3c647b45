//! An evaluation in words. An estimate always says that it is one.

use maud::{Html, ToHtml};
use noughts_engine::Side;
use noughts_engine::computer::{Evaluation, Value};

use crate::Words;
use crate::parts::cast::Cast;

/// The permille of a proved win.
pub(super) const CERTAIN: i32 = 1000;
const SLIGHTLY_AHEAD: i32 = 100;
const WELL_AHEAD: i32 = 400;

/// An evaluation that names its side, so that it reads the same whoever is to move.
#[derive(Clone, Copy)]
pub(crate) enum Verdict {
    /// In so many moves of the winner's own, if that is known and the game is not over yet.
    Wins(Side, Option<u32>),
    Tie,
    /// By so many permille, as far as the search can tell.
    Leads(Side, i32),
}

impl Verdict {
    pub(crate) fn new(evaluation: Evaluation, mover: Side) -> Verdict {
        match evaluation {
            Evaluation::Proved { value: Value::Draw, .. } => Verdict::Tie,
            Evaluation::Proved { value, plies } => {
                let winner = if value == Value::Win { mover } else { mover.other() };
                Verdict::Wins(winner, plies.filter(|&plies| plies > 0).map(|it| it.div_ceil(2)))
            }
            Evaluation::Estimate { permille } => {
                Verdict::Leads(if permille < 0 { mover.other() } else { mover }, permille.abs())
            }
        }
    }

    /// In permille, with X's lead above zero.
    pub(super) fn lead_of_x(self) -> i32 {
        let (side, lead) = match self {
            Verdict::Wins(side, _) => (side, CERTAIN),
            Verdict::Tie => (Side::X, 0),
            Verdict::Leads(side, lead) => (side, lead),
        };
        if side == Side::X { lead } else { -lead }
    }

    /// A few words.
    pub(super) fn label(self, cast: Cast) -> Html {
        self.briefly(cast.words, &|side| cast.badge(side))
    }

    /// The same with no markup, for an attribute.
    pub(super) fn plain_label(self, cast: Cast) -> Html {
        self.briefly(cast.words, &|side| cast.symbol(side).to_html())
    }

    fn briefly(self, words: Words, symbol: &dyn Fn(Side) -> Html) -> Html {
        match self {
            Verdict::Wins(side, Some(moves)) => {
                words.count("analysis.wins_in", moves, &[("symbol", &symbol(side))])
            }
            Verdict::Wins(side, None) => words.fill("analysis.wins", &[("symbol", &symbol(side))]),
            Verdict::Tie => words.fill("analysis.tie", &[]),
            Verdict::Leads(side, lead) => match expected_percent(lead) {
                50 => words.fill("analysis.about_level", &[]),
                percent => words
                    .fill("analysis.about", &[("symbol", &symbol(side)), ("percent", &percent)]),
            },
        }
    }

    pub(crate) fn sentence(self, cast: Cast) -> Html {
        let (key, side) = match self {
            Verdict::Wins(side, Some(moves)) => {
                let symbol = cast.badge(side);
                return cast.words.count("analysis.proved_win_in", moves, &[("symbol", &symbol)]);
            }
            Verdict::Wins(side, None) => ("analysis.proved_win", side),
            Verdict::Tie => return cast.words.fill("analysis.proved_tie", &[]),
            Verdict::Leads(side, WELL_AHEAD..) => ("analysis.well_ahead", side),
            Verdict::Leads(side, SLIGHTLY_AHEAD..) => ("analysis.slightly_ahead", side),
            Verdict::Leads(side, _) => ("analysis.level", side),
        };
        cast.words.fill(key, &[("symbol", &cast.badge(side))])
    }
}

/// The share of the points that the leader can expect. Only a proof would make it all of them.
fn expected_percent(lead: i32) -> i32 {
    (50 + lead * 50 / CERTAIN).min(99)
}
