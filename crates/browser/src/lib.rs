//! What the page's JavaScript may call: text in, text out. There are no rules here.
//!
//! A refusal is thrown as an `Error` whose message is fit to show, in the page's language.

#[cfg(feature = "screens")]
mod account;
#[cfg(feature = "study")]
mod analysis;
#[cfg(feature = "screens")]
mod dialogs;
#[cfg(feature = "page")]
mod frame;
mod json;
#[cfg(feature = "study")]
mod learn;
#[cfg(feature = "screens")]
mod online;
#[cfg(feature = "screens")]
mod practice;
#[cfg(feature = "page")]
mod profile;
#[cfg(feature = "search")]
mod puzzle_search;
#[cfg(feature = "screens")]
mod replay;
#[cfg(feature = "screens")]
mod room;
#[cfg(feature = "search")]
mod search;
#[cfg(any(feature = "page", feature = "screens", feature = "study"))]
mod words;

/// Smaller and faster than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
