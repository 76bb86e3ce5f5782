//! The web worker: it serves the page's requests with one engine.

#[cfg(target_arch = "wasm32")]
mod browser;
mod depot;
mod desk;
#[cfg(target_arch = "wasm32")]
mod download;
mod job;
mod pace;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use desk::{Desk, Host};
