//! The screens that load on demand.

fn main() {
    #[cfg(target_arch = "wasm32")]
    dokuz_tas::extras::start();
}
