//! A catalogue for the views, in which each message is its own key.

use noughts_view::{Catalogue, Words};

pub const KEYS: Words = Words(&Keys);

struct Keys;

impl Catalogue for Keys {
    fn message(&self, key: &str, _: Option<u32>) -> String {
        key.into()
    }
}
