//! Each function takes the state of its screen's forms, a `noughts_view::account::Forms`, as JSON.

use noughts_view::account::{self, History};
use wasm_bindgen::prelude::*;

use crate::json;
use crate::words::WORDS;

#[wasm_bindgen(js_name = signInView)]
pub fn sign_in_view(forms: &str) -> Result<String, JsError> {
    Ok(account::sign_in(WORDS, &json::read(forms)?).into())
}

#[wasm_bindgen(js_name = signUpView)]
pub fn sign_up_view(forms: &str) -> Result<String, JsError> {
    Ok(account::sign_up(WORDS, &json::read(forms)?).into())
}

#[wasm_bindgen(js_name = manageView)]
pub fn manage_view(name: &str, forms: &str) -> Result<String, JsError> {
    Ok(account::manage(WORDS, name, &json::read(forms)?).into())
}

#[wasm_bindgen(js_name = historyView)]
pub fn history_view(history: &str, forms: &str) -> Result<String, JsError> {
    Ok(json::read::<History>(history)?.draw(WORDS, &json::read(forms)?).into())
}
