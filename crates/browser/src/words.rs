//! The page holds the catalogue, and lends its messages to the views.

use maud::Html;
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

pub fn plain(html: Html) -> String {
    text_of(&html.into_string())
}

pub fn refused(reason: impl Into<Refusal>) -> JsError {
    refused_in(WORDS, reason.into())
}

pub fn refused_in(words: Words, reason: Refusal) -> JsError {
    JsError::new(&plain(refusal(words, &reason)))
}

/// For a board that may have row 1 at the bottom.
#[cfg(any(feature = "screens", feature = "study"))]
pub fn words_for(flipped: bool) -> Words<'static> {
    if flipped { Words(&noughts_view::UpsideDown(WORDS)) } else { WORDS }
}

/// Why an address holds no game.
#[cfg(any(feature = "screens", feature = "study"))]
pub fn bad_link(why: noughts_engine::NotationError) -> JsError {
    JsError::new(&plain(noughts_view::analysis::bad_link(WORDS, why)))
}
