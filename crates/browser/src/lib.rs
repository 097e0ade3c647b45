//! What the page's JavaScript may call: text in, text out. There are no rules here.
//!
//! A refusal is thrown as an `Error` whose message is fit to show.

mod device;
mod search;
