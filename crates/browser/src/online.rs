use noughts_table::view::Visit;
use wasm_bindgen::prelude::*;

use crate::json;

/// Throws the reason if the visit's pending move is one that the server would refuse.
#[wasm_bindgen(js_name = visitView)]
pub fn visit_view(visit: &str) -> Result<String, JsError> {
    Ok(json::read::<Visit>(visit)?.draw()?.into())
}
