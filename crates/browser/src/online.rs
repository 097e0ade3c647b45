//! Each function takes a `noughts_table::view::Visit` as JSON.

use noughts_table::view::{self, Visit};
use noughts_table::{Player, Refusal};
use wasm_bindgen::prelude::*;

use crate::json;

#[wasm_bindgen(js_name = visitView)]
pub fn visit_view(visit: &str) -> Result<String, JsError> {
    Ok(json::read::<Visit>(visit)?.draw()?.into())
}

/// The table as it will be if the server accepts what is pending.
#[wasm_bindgen(js_name = expectedTable)]
pub fn expected_table(visit: &str) -> Result<String, JsError> {
    let (online, you) = json::read::<Visit>(visit)?.expected()?;
    json::write(&online.snapshot(you))
}

/// Throws the reason if the server is bound to refuse the request.
#[wasm_bindgen(js_name = checkRequest)]
pub fn check_request(visit: &str, request: &str) -> Result<(), JsError> {
    Ok(json::read::<Visit>(visit)?.check(json::read(request)?)?)
}

/// A typed name and symbol as the API takes them. The symbol must not look like `taken`.
#[wasm_bindgen(js_name = readPlayer)]
pub fn read_player(name: String, symbol: String, taken: Option<String>) -> Result<String, JsError> {
    let player = Player { name: name.try_into()?, symbol: symbol.try_into()? };
    match taken {
        Some(taken) if player.symbol.looks_like(&taken.clone().try_into()?) => {
            Err(Refusal::SameSymbol.into())
        }
        _ => json::write(&player),
    }
}

#[wasm_bindgen(js_name = appearanceView)]
pub fn appearance_view(player: &str, seat: &str) -> Result<String, JsError> {
    Ok(view::appearance(&json::read(player)?, seat.parse()?).into())
}
