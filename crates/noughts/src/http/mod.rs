//! The plumbing that every subject's routes share.

mod client;
mod code;
mod guard;
mod input;
mod listener;
mod lists;
pub mod openapi;
mod places;
mod prefix;
mod problem;
mod proxy_mistakes;
mod words;

pub use client::{Address, BaseUrl, Client, Network, PublicUrl};
pub use code::Code;
pub use guard::guard;
pub use input::{Id, Input, OptionalInput, Params, parse_json, plain_text, read_body};
pub use listener::accept;
pub use lists::Reader;
pub use places::{Place, Places};
pub use prefix::also_under;
pub use problem::{Problem, Result};
