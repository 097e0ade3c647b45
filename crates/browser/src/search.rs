//! The calls that take time, which the page makes from its worker.

use noughts_engine::computer::{self, Budget};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The square that the computer plays.
#[wasm_bindgen]
pub fn choose(game: &str, level: &str, millis: u32, seed: u64) -> Result<Option<String>, JsError> {
    let choice =
        computer::choose(&game.parse()?, level.parse()?, Budget::millis(millis, &now), seed);
    Ok(choice.map(|choice| choice.square.to_string()))
}
