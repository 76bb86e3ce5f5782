//! The page as it loads first: built without the feature `screens`.

fn main() {
    #[cfg(target_arch = "wasm32")]
    dokuz_tas::app::start();
}
