//! The calls that take time, which the page makes from its worker.

use std::cell::RefCell;

use noughts_engine::Game;
use noughts_engine::computer::{self, Budget, Computer};
use wasm_bindgen::prelude::*;

use crate::json;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

thread_local! {
    static COMPUTER: RefCell<Computer> = RefCell::default();
}

/// The square that the computer plays.
#[wasm_bindgen]
pub fn choose(game: &str, level: &str, millis: u32, seed: u64) -> Result<Option<String>, JsError> {
    let (game, level, budget) = (game.parse()?, level.parse()?, Budget::millis(millis, &now));
    let square = COMPUTER.with_borrow_mut(|computer| computer.play(&game, level, budget, seed));
    Ok(square.map(|square| square.to_string()))
}

#[wasm_bindgen]
pub fn hint(game: &str, millis: u32, seed: u64) -> Result<String, JsError> {
    json::write(&computer::hint(&game.parse()?, Budget::millis(millis, &now), seed))
}

#[wasm_bindgen]
pub fn review(game: &str, millis: u32) -> Result<String, JsError> {
    json::write(&computer::review(&game.parse()?, Budget::millis(millis, &now)))
}

/// What each free square is proved to lead to, and the best move with its evaluation.
#[wasm_bindgen(js_name = squareValues)]
pub fn square_values(game: &str, step: usize, millis: u32) -> Result<String, JsError> {
    let position = game.parse::<Game>()?.after(step);
    let proved = computer::square_values(&position, Budget::millis(millis * 3 / 4, &now));
    let best = computer::analyse(&position, 1, Budget::millis(millis / 4, &now)).variations.pop();
    json::write(&(proved, best))
}

#[wasm_bindgen]
pub fn analyse(game: &str, lines: usize, millis: u32) -> Result<String, JsError> {
    json::write(&computer::analyse(&game.parse()?, lines, Budget::millis(millis, &now)))
}

#[wasm_bindgen]
pub fn assess(game: &str, millis: u32) -> Result<String, JsError> {
    json::write(&computer::assess(&game.parse()?, Budget::millis(millis, &now)))
}

/// Does nothing, but the worker that is asked to has then started.
#[wasm_bindgen]
pub fn wake() {}
