//! What the page's JavaScript may call: text in, text out. There are no rules here.
//!
//! A refusal is thrown as an `Error` whose message is fit to show.

mod device;
mod json;
mod online;
mod replay;
mod search;

/// Smaller and faster than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
