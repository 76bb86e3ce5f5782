//! Downloading a language's catalogue.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::{Array, Promise};
use texts::Locale;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use super::boot;

/// How long the page waits for a catalogue before it goes on in the language at hand.
const PATIENCE_MS: u32 = 3000;

/// Installs as much of a catalogue as this build shows. Unless it is there already, `on_news` hears
/// when it has come or failed, and also when the returned patience runs out.
pub fn load(language: Locale, on_news: Callback<()>) -> Option<Timeout> {
    if language.is_loaded() {
        return None;
    }
    let (on_end, part) = (on_news.clone(), if crate::IS_FULL { "all" } else { "board" });
    spawn_local(async move {
        let text = async {
            JsFuture::from(boot::load_texts(language.id(), part).ok()?).await.ok()?.as_string()
        }
        .await;
        if !text.is_some_and(|text| language.install(text)) {
            let _ = boot::notice_update();
        }
        on_end.emit(());
    });
    Some(Timeout::new(PATIENCE_MS, move || on_news.emit(())))
}

/// Gets the whole catalogue ready for the full build, or gives up on it.
pub async fn prefetch_whole(language: Locale) {
    if language != Locale::ENGLISH
        && let Ok(download) = boot::load_texts(language.id(), "all")
    {
        let patience = Promise::new(&mut |resolve, _| {
            let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
                &resolve,
                PATIENCE_MS as i32,
            );
        });
        let _ = JsFuture::from(Promise::race(&Array::of2(&download, &patience))).await;
    }
}
