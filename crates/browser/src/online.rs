//! A `visit` is a `noughts_view::online::Visit` as JSON.

use noughts_table::{Player, Refusal};
use noughts_view::frame::Share;
use noughts_view::online::{self, Visit};
use wasm_bindgen::prelude::*;

use crate::json;
use crate::words::{WORDS, refused};

#[wasm_bindgen(js_name = visitView)]
pub fn visit_view(visit: &str) -> Result<String, JsError> {
    Ok(json::read::<Visit>(visit)?.draw(WORDS).map_err(refused)?.into())
}

/// The table as it will be if the server accepts what is pending.
#[wasm_bindgen(js_name = expectedTable)]
pub fn expected_table(visit: &str) -> Result<String, JsError> {
    let (online, you) = json::read::<Visit>(visit)?.expected().map_err(refused)?;
    json::write(&online.snapshot(you, 0))
}

/// Throws the reason if the server is bound to refuse the request.
#[wasm_bindgen(js_name = checkRequest)]
pub fn check_request(visit: &str, request: &str) -> Result<(), JsError> {
    json::read::<Visit>(visit)?.check(json::read(request)?).map_err(refused)
}

/// A typed name and symbol as the API takes them. The symbol must not look like `taken`.
#[wasm_bindgen(js_name = readPlayer)]
pub fn read_player(name: String, symbol: String, taken: Option<String>) -> Result<String, JsError> {
    let read = || {
        let player = Player { name: name.try_into()?, symbol: symbol.try_into()? };
        match taken.map(TryInto::try_into).transpose()? {
            Some(taken) if player.symbol.looks_like(&taken) => Err(Refusal::SameSymbol),
            _ => Ok(player),
        }
    };
    json::write(&read().map_err(refused)?)
}

#[wasm_bindgen(js_name = appearanceView)]
pub fn appearance_view(player: &str, seat: &str) -> Result<String, JsError> {
    Ok(online::appearance(WORDS, &json::read(player)?, seat.parse().map_err(refused)?).into())
}

#[wasm_bindgen(js_name = invitationView)]
pub fn invitation_view(share: &str, code: &str, table: &str) -> Result<String, JsError> {
    Ok(online::invitation(WORDS, &json::read::<Share>(share)?, code, &json::read(table)?).into())
}

#[wasm_bindgen(js_name = reconnectingView)]
pub fn reconnecting_view() -> String {
    online::reconnecting(WORDS).into()
}

#[wasm_bindgen(js_name = tablesView)]
pub fn tables_view(tables: &str) -> Result<String, JsError> {
    Ok(online::tables(WORDS, &json::read::<Vec<_>>(tables)?).map_err(refused)?.into())
}
