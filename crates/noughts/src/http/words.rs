//! Fields that hold one of a few fixed words, which may be sent in any case.

use serde_json::Value;

const FIELDS: [&str; 7] = ["first", "kind", "level", "starter", "status", "type", "you"];

/// The value as the field's type knows it.
pub fn plain(field: &str, value: &str) -> String {
    if FIELDS.contains(&field) { value.trim().to_ascii_lowercase() } else { value.to_owned() }
}

pub fn make_plain(json: &mut Value) {
    for (field, value) in json.as_object_mut().into_iter().flatten() {
        match value {
            Value::String(text) => *text = plain(field, text),
            inner => make_plain(inner),
        }
    }
}
