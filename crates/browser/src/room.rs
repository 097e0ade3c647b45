//! A `stay` is a `noughts_view::room::Stay` as JSON.

use noughts_view::frame::Share;
use noughts_view::room::{self, Stay};
use wasm_bindgen::prelude::*;

use crate::json;
use crate::words::WORDS;

#[wasm_bindgen(js_name = entranceView)]
pub fn entrance_view(recent: &str, forms: &str) -> Result<String, JsError> {
    Ok(room::entrance(WORDS, &json::read::<Vec<_>>(recent)?, &json::read(forms)?).into())
}

#[wasm_bindgen(js_name = doorView)]
pub fn door_view(notice: &str, forms: &str) -> Result<String, JsError> {
    Ok(room::door(WORDS, notice, &json::read(forms)?).into())
}

#[wasm_bindgen(js_name = roomView)]
pub fn room_view(stay: &str) -> Result<String, JsError> {
    Ok(json::read::<Stay>(stay)?.draw(WORDS).into())
}

/// `member` is an id as JSON.
#[wasm_bindgen(js_name = memberView)]
pub fn member_view(stay: &str, member: &str) -> Result<String, JsError> {
    Ok(json::read::<Stay>(stay)?.member(WORDS, json::read(member)?).into())
}

#[wasm_bindgen(js_name = roomLinkView)]
pub fn room_link_view(share: &str) -> Result<String, JsError> {
    Ok(room::link(WORDS, &json::read::<Share>(share)?).into())
}
