use noughts_engine::Side;
use noughts_engine::computer::Level;
use serde::{Deserialize, Serialize};

use crate::{Lineup, Starter};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub computer: bool,
    pub level: Level,
    pub computer_side: Side,
    pub starter: Starter,
    pub auto_restart: bool,
    pub muted: bool,
    /// Whether Gomoku shows black and white stones in place of the symbols.
    #[serde(default)]
    pub stones: bool,
}

impl Settings {
    /// The same people with the chosen opponent. Two people stay in the seats that they have.
    pub(super) fn applied_to(&self, lineup: Lineup) -> Lineup {
        let you = if self.computer { self.computer_side.other() } else { lineup.you };
        Lineup { computer: self.computer.then_some(self.level), ..lineup.seated(you) }
    }

    /// Chooses the opponent that `lineup` has.
    pub(super) fn follow(&mut self, lineup: &Lineup) {
        self.computer = lineup.computer.is_some();
        if let Some(level) = lineup.computer {
            (self.level, self.computer_side) = (level, lineup.you.other());
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            computer: false,
            level: Level::Beginner,
            computer_side: Side::O,
            starter: Starter::X,
            auto_restart: false,
            muted: false,
            stones: false,
        }
    }
}
