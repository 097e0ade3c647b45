//! What the page's JavaScript may call: text in, text out. There are no rules here.
//!
//! A refusal is thrown as an `Error` whose message is fit to show.

mod json;
#[cfg(feature = "page")]
mod names;
#[cfg(feature = "online")]
mod online;
#[cfg(feature = "page")]
mod profile;
#[cfg(feature = "page")]
mod replay;
#[cfg(feature = "page")]
mod search;

/// Smaller and faster than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
