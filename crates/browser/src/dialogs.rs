//! The first screen's dialogs and hints, which a first visit can do without.
//! A `profile` is what `Profile::save` gave.

use noughts_engine::Game;
use noughts_table::Profile;
use noughts_view::{advice, home};
use wasm_bindgen::prelude::*;

use crate::json;
use crate::words::{WORDS, plain, refused};

/// With no profile, it has only the settings that apply on every screen.
#[wasm_bindgen(js_name = settingsView)]
pub fn settings_view(look: &str, profile: Option<String>) -> Result<String, JsError> {
    let profile: Option<Profile> = profile.as_deref().map(json::read).transpose()?;
    Ok(home::settings(WORDS, &json::read(look)?, profile.as_ref()).into())
}

#[wasm_bindgen(js_name = boardsView)]
pub fn boards_view(profile: &str) -> Result<String, JsError> {
    Ok(home::boards(WORDS, &json::read(profile)?).into())
}

#[wasm_bindgen(js_name = playerView)]
pub fn player_view(profile: &str, is_player_one: bool) -> Result<String, JsError> {
    Ok(home::player(WORDS, &json::read(profile)?, is_player_one).into())
}

/// Takes what the worker's `hint` returned.
#[wasm_bindgen(js_name = hintText)]
pub fn hint_text(hint: &str) -> Result<String, JsError> {
    Ok(plain(advice::hint(WORDS, json::read(hint)?)))
}

#[wasm_bindgen(js_name = hintThreats)]
pub fn hint_threats(game: &str, hint: &str) -> Result<String, JsError> {
    let board = game.parse::<Game>().map_err(refused)?.board();
    Ok(advice::threats(board, &json::read(hint)?).into())
}
