// The search is built twice, because SIMD makes it much faster and older browsers refuse SIMD.

/** A module that only declares a function type with a SIMD result. */
const USES_SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

export const searchFile = () =>
  WebAssembly.validate(USES_SIMD) ? "search_bg.wasm" : "search_plain_bg.wasm";
