//! The two WebAssembly modules of the npm package. Its users see only what `js/` exports.
//! A game passes from one module to the other as bytes.

#![cfg(target_arch = "wasm32")]

#[cfg(not(feature = "pgn"))]
mod computer;
#[cfg(not(feature = "pgn"))]
mod game;
#[cfg(feature = "pgn")]
mod pgn;

/// Smaller than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
