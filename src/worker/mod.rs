//! The web worker: it serves the page's requests with one engine.

#[cfg(all(feature = "worker", target_arch = "wasm32"))]
mod browser;
#[cfg(all(feature = "worker", target_arch = "wasm32"))]
mod download;
mod service;

pub use service::{Outbox, Service, Source};
