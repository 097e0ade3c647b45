//! Playing by link.

mod banner;
mod buttons;
mod dialogs;
mod list;
mod visit;

pub use dialogs::{appearance, invitation, reconnecting};
pub use list::{OpenTable, tables};
pub use visit::Visit;
