//! What the screens that are built in JavaScript call things.

use noughts_table::view;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = boardName)]
pub fn board_name(board: &str) -> Result<String, JsError> {
    Ok(view::board_name(board.parse()?).into())
}

#[wasm_bindgen(js_name = levelName)]
pub fn level_name(level: &str, board: &str) -> Result<String, JsError> {
    Ok(view::level_name(level.parse()?, board.parse()?).into())
}
