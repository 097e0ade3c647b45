//! The page holds the catalogue, and lends its messages to the views.

use maud::Markup;
use noughts_table::Refusal;
use noughts_view::{Catalogue, Words, refusal};
use wasm_bindgen::prelude::*;

pub const WORDS: Words = Words(&Page);

#[wasm_bindgen(raw_module = "../js/words.js")]
extern "C" {
    fn message(key: &str, count: Option<u32>) -> String;
    #[wasm_bindgen(js_name = textOf)]
    fn text_of(html: &str) -> String;
}

struct Page;

impl Catalogue for Page {
    fn message(&self, key: &str, count: Option<u32>) -> String {
        message(key, count)
    }
}

pub fn plain(html: Markup) -> String {
    text_of(&html.0)
}

pub fn refused(reason: impl Into<Refusal>) -> JsError {
    JsError::new(&plain(refusal(WORDS, &reason.into())))
}

/// The game in an address.
#[cfg(any(feature = "screens", feature = "study"))]
pub fn linked_game(text: &str) -> Result<noughts_engine::Game, JsError> {
    text.parse().map_err(|why| JsError::new(&plain(noughts_view::analysis::bad_link(WORDS, why))))
}
