//! Small tools that know nothing of the game.

pub mod address;
pub mod backlog;
pub mod clock;
pub mod draft;
pub mod ga_limits;
pub mod interruption;
pub mod json;
pub mod limits;
pub mod random;
pub mod registry;
pub mod sweep;
pub mod throttle;
