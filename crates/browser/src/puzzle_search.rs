//! What lessons and puzzles ask of the worker. An answer is null if the position was too hard.

use noughts_engine::computer::Budget;
use noughts_engine::computer::puzzle;
use wasm_bindgen::prelude::*;

use crate::json;

/// Far more than the built-in puzzles need, but a link may hold any position. It is in nodes,
/// so that a link that opens on the teacher's computer opens on a slow one too.
const NODES: u64 = 5_000_000;

#[wasm_bindgen(js_name = judgeMove)]
pub fn judge_move(game: &str, goal: &str, square: &str) -> Result<String, JsError> {
    let (game, budget) = (game.parse()?, Budget::nodes(NODES));
    json::write(&puzzle::judge(&game, json::read(goal)?, square.parse()?, budget).ok())
}

#[wasm_bindgen(js_name = rightMove)]
pub fn right_move(game: &str, goal: &str) -> Result<Option<String>, JsError> {
    let found = puzzle::solution(&game.parse()?, json::read(goal)?, Budget::nodes(NODES));
    Ok(found.ok().flatten().map(|square| square.to_string()))
}

/// How many moves the quickest win takes, or zero if `most` are not enough.
#[wasm_bindgen(js_name = quickestWin)]
pub fn quickest_win(game: &str, most: u8) -> Result<Option<u8>, JsError> {
    let found = puzzle::quickest_win(&game.parse()?, most, Budget::nodes(NODES));
    Ok(found.ok().map(Option::unwrap_or_default))
}
