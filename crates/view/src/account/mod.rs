//! Signing in, the history, and the account itself.

mod form;
mod history;
mod manage;
mod sign_in;

pub(crate) use form::Field;
pub use form::Forms;
pub use history::{History, PastGame};
pub use manage::manage;
pub use sign_in::{sign_in, sign_up};
