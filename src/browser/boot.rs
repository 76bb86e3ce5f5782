//! The functions of the start-up script in `static/js`. Component tests run without it, so each
//! may fail.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::document::meta;

#[wasm_bindgen]
extern "C" {
    /// Gets the full build ready to start. After a failure, the next call tries again.
    #[wasm_bindgen(js_name = loadFull, catch)]
    pub async fn load_full() -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = startFull, catch)]
    pub fn start_full(handover: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = takeHandover, catch)]
    pub fn take_handover() -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(js_name = loadTexts, catch)]
    pub fn load_texts(language: &str, part: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_name = offlineCopy, catch)]
    pub async fn offline_copy(variant: &str, retry: bool) -> Result<JsValue, JsValue>;

    /// For when a file of this build did not load. If an update has taken the file away, the
    /// player is told so and offered a reload.
    #[wasm_bindgen(js_name = noticeUpdate, catch)]
    pub fn notice_update() -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = noticeCrash, catch)]
    pub fn notice_crash(cause: &str) -> Result<(), JsValue>;

    /// Has each catalogue downloaded anew when it is next asked for.
    #[wasm_bindgen(js_name = forgetTexts, catch)]
    pub fn forget_texts() -> Result<(), JsValue>;

    /// Keeps the screen awake for some minutes from now, or lets it sleep.
    #[wasm_bindgen(js_name = keepAwake, catch)]
    pub fn keep_awake(is_wanted: bool) -> Result<(), JsValue>;
}

/// The address, relative to the page, of a file of this build such as `worker-loader.js`. They all
/// live in one folder named by their hash, so a page only ever meets what was built with it.
pub fn asset_url(name: &str) -> String {
    match meta("build") {
        Some(folder) => format!("{folder}/{name}"),
        None => name.to_owned(),
    }
}
