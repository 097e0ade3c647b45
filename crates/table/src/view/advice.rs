//! The computer's findings in plain words. Only what the search proved is said as a fact.

use noughts_engine::Square;
use noughts_engine::computer::{Hint, Mistake, Reason};

/// A sentence that begins with the square.
pub fn hint(Hint { square, reason }: Hint) -> String {
    let why = match reason {
        Reason::Wins => "wins the game!",
        Reason::Blocks => "blocks a line that would win for the other side.",
        Reason::Forks => "makes two threats at once, and only one can be blocked.",
        Reason::StopsFork => "stops the other side from making two threats at once.",
        Reason::ForcesWin => "leads to a win, whatever the other side does.",
        Reason::WinsSmallBoard => "wins a small board.",
        Reason::SavesSmallBoard => "stops the other side from winning a small board.",
        Reason::Holds => "is safe: with care, you can’t lose from there.",
        Reason::Resists => "puts up a fight, though perfect play beats every move.",
        Reason::Promising => "looks like a good move.",
    };
    format!("{square} {why}")
}

pub fn mistake(played: Square, Mistake { better, proved, missed_win, .. }: Mistake) -> String {
    match (proved, missed_win) {
        (true, true) => format!("{played} let a win slip. {better} would have won."),
        (true, false) => format!("{played} gave the game away. {better} was better."),
        (false, _) => {
            format!("{played} looks like the turning point. {better} may have been better.")
        }
    }
}
