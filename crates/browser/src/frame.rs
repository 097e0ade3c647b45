use noughts_view::frame::{self, Header, Message, Offer};
use wasm_bindgen::prelude::*;

use crate::words::WORDS;

#[wasm_bindgen(js_name = headerView)]
pub fn header_view(
    has_server: bool,
    is_muted: bool,
    account: Option<String>,
    is_unsaved: bool,
) -> String {
    Header { has_server, is_muted, account, is_unsaved }.draw(WORDS).into()
}

/// `offer` is a second button's label, command and value.
#[wasm_bindgen(js_name = messageView)]
pub fn message_view(title: String, text: String, dismissal: String, offer: Vec<String>) -> String {
    let offer = offer.try_into().ok().map(|[label, command, value]: [_; 3]| Offer {
        label,
        command,
        value,
    });
    Message { title, text, dismissal, offer }.draw(WORDS).into()
}

#[wasm_bindgen(js_name = failureView)]
pub fn failure_view(reason: &str, home: &str, is_signed_in: bool) -> String {
    frame::failure(WORDS, reason, home, is_signed_in).into()
}
