//! Live play, which loads on demand.

fn main() {
    #[cfg(target_arch = "wasm32")]
    dokuz_tas::live_page::start();
}
