use noughts_engine::Side;
use noughts_engine::computer::Level;
use serde::{Deserialize, Serialize};

use crate::Starter;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub computer: bool,
    pub level: Level,
    pub computer_side: Side,
    pub starter: Starter,
    pub auto_restart: bool,
    pub muted: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            computer: false,
            level: Level::Medium,
            computer_side: Side::O,
            starter: Starter::X,
            auto_restart: false,
            muted: false,
        }
    }
}
