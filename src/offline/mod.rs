//! The page's way to the other files of its own build.
//!
//! Every file of a build lives in one folder named by a hash of them all, so a page can only ever
//! meet the worker and the extras that were built with it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Defined in `static/js/boot.js`.
    #[wasm_bindgen(js_name = loadExtras, catch)]
    async fn boot_load_extras() -> Result<(), JsValue>;
}

/// The address, relative to the page, of a file of this build such as `worker-loader.js`.
pub fn asset_url(name: &str) -> String {
    let meta = gloo::utils::document().query_selector("meta[name=build]").ok().flatten();
    match meta.and_then(|meta| meta.get_attribute("content")) {
        Some(folder) => format!("{folder}/{name}"),
        None => name.to_owned(),
    }
}

/// Loads the extra screens and their styles, and runs their `main`, once however often it is
/// called. After a failure, the next call tries again.
pub async fn load_extras() -> Result<(), JsValue> {
    boot_load_extras().await
}
