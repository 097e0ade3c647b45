//! The calls that take time, which the page makes from its worker.

use noughts_engine::computer::{self, Budget};
use noughts_engine::{Game, Square};
use noughts_table::view;
use wasm_bindgen::prelude::*;

use crate::json;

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

/// A sentence of advice that begins with its square.
#[wasm_bindgen]
pub fn hint(game: &str, millis: u32, seed: u64) -> Result<Option<String>, JsError> {
    Ok(computer::hint(&game.parse()?, Budget::millis(millis, &now), seed).map(view::hint))
}

/// The fields of a [`computer::Mistake`], on their way from the worker to the page.
pub type MistakeJson = Option<(usize, Square, bool, bool)>;

#[wasm_bindgen]
pub fn review(game: &str, millis: u32) -> Result<String, JsError> {
    let mistake = computer::review(&game.parse()?, Budget::millis(millis, &now));
    json::write::<MistakeJson>(&mistake.map(|it| (it.index, it.better, it.proved, it.missed_win)))
}

#[wasm_bindgen(js_name = squareValues)]
pub fn square_values(game: &str, step: usize, millis: u32) -> Result<String, JsError> {
    let position = game.parse::<Game>()?.after(step);
    json::write(&computer::square_values(&position, Budget::millis(millis, &now)))
}
