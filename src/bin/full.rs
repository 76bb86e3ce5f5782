//! The whole page.

fn main() {
    #[cfg(target_arch = "wasm32")]
    dokuz_tas::app::start();
}
