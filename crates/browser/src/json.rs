use serde::Serialize;
use wasm_bindgen::JsError;

/// `serde_json`'s reader and its error messages would take a tenth of the page's size budget.
/// This one cannot read a type that uses `flatten` or `untagged`.
pub fn read<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, JsError> {
    match serde_json_core::from_str_escaped(text, &mut vec![0; text.len()]) {
        Ok((value, _)) => Ok(value),
        Err(_) => Err(JsError::new("unreadable JSON")),
    }
}

pub fn write<T: Serialize>(value: &T) -> Result<String, JsError> {
    serde_json::to_string(value).map_err(|_| JsError::new("unwritable JSON"))
}
