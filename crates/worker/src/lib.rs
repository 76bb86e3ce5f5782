//! The web worker: it serves the page's requests with one engine.

#[cfg(target_arch = "wasm32")]
mod browser;
mod downloads;
#[cfg(target_arch = "wasm32")]
mod fetch;
mod job;
mod scheduler;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod time_budget;

pub use scheduler::{Host, Scheduler};
