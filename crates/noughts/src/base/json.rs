use serde::Serialize;

/// For this program's own types. Only a map with keys that are not text could fail.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
