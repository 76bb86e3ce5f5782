//! The page's way to the other files of its own build, and to their offline copy.
//!
//! Every file of a build lives in one folder named by a hash of them all, so a page can only ever
//! meet the worker and the extras that were built with it.

use gloo::timers::callback::Timeout;
use js_sys::Promise;
use rules::Variant;
use texts::Locale;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

/// How long the page waits for a catalogue before it goes on in the language at hand.
const TEXTS_PATIENCE_MS: u32 = 3000;

// Defined in `static/js/boot.js`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadProgram, catch)]
    async fn boot_load_program(name: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = loadTexts, catch)]
    fn boot_load_texts(language: &str, part: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_name = offlineCopy, catch)]
    async fn boot_offline_copy(variant: &str, retry: bool) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = noticeUpdate, catch)]
    fn boot_notice_update() -> Result<(), JsValue>;
}

/// What the browser's caches held when they were looked into.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OfflineCopy {
    /// The browser keeps none for this address.
    Impossible,
    Saving,
    Failed,
    /// Something did not fit into the browser's storage.
    Full,
    /// All but some of the variant's data.
    Playable,
    Whole,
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
    load_program("extras").await
}

/// The same for any of the programs that come on demand.
pub(crate) async fn load_program(name: &'static str) -> Result<(), JsValue> {
    boot_load_program(name).await.inspect_err(|_| notice_update())
}

/// How much of a catalogue a program needs.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    /// The texts of the first load.
    Board,
    All,
}

/// Installs a language's catalogue. Unless it is there already, `on_news` hears when it has come or
/// failed, and also when the returned patience runs out.
pub(crate) fn load_texts(language: Locale, part: Part, on_news: Callback<()>) -> Option<Timeout> {
    if language.is_loaded() {
        return None;
    }
    let (on_end, part) = (on_news.clone(), ["board", "all"][part as usize]);
    spawn_local(async move {
        let text = match boot_load_texts(language.id(), part) {
            Ok(download) => JsFuture::from(download).await.ok().and_then(|text| text.as_string()),
            Err(_) => None,
        };
        if !text.is_some_and(|text| language.install(text)) {
            notice_update();
        }
        on_end.emit(());
    });
    Some(Timeout::new(TEXTS_PATIENCE_MS, move || on_news.emit(())))
}

/// Begins to download what the extras will ask for, side by side with their code.
pub(crate) fn prefetch_texts(language: Locale) {
    if language != Locale::ENGLISH {
        let _ = boot_load_texts(language.id(), "all");
    }
}

/// Call it when a file of this build did not load. If an update has taken the file away, the
/// player is told so and offered a reload.
pub(crate) fn notice_update() {
    // Component tests have no boot script.
    let _ = boot_notice_update();
}

/// Looks into the caches. A copy that is not whole goes on growing, after a failure only on `retry`.
pub(crate) async fn check_copy(variant: Variant, retry: bool) -> OfflineCopy {
    let answer = boot_offline_copy(variant.id(), retry).await;
    match answer.ok().and_then(|answer| answer.as_string()).as_deref() {
        Some("impossible") => OfflineCopy::Impossible,
        Some("saving") => OfflineCopy::Saving,
        Some("full") => OfflineCopy::Full,
        Some("playable") => OfflineCopy::Playable,
        Some("whole") => OfflineCopy::Whole,
        _ => OfflineCopy::Failed,
    }
}
