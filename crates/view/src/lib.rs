//! State and words in, HTML out. The server draws the first paint with it, and the browser the rest.
//!
//! A control names what it does in `data-do`. Layout that depends on the state goes in
//! `data-style`, since the page's security policy forbids `style` attributes in markup.

pub mod account;
pub mod advice;
pub mod analysis;
pub mod frame;
pub mod home;
pub mod learn;
pub mod online;
mod parts;
mod refusal;
pub mod replay;
pub mod room;
mod upside_down;
mod words;

pub use refusal::refusal;
pub use upside_down::UpsideDown;
pub use words::{Catalogue, Words};
