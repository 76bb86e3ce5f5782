//! The browser's ways to hand a text over: the share sheet and the clipboard.

use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, ShareData};

pub fn has_share_sheet() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// Closing the sheet without choosing is no failure.
pub async fn share(title: &str, url: &str) -> Result<(), JsValue> {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(url);
    match JsFuture::from(window().navigator().share_with_data(&data)).await {
        Err(error) if !is_cancellation(&error) => Err(error),
        _ => Ok(()),
    }
}

fn is_cancellation(error: &JsValue) -> bool {
    error.dyn_ref().is_some_and(|error: &DomException| error.name() == "AbortError")
}

pub async fn copy(text: &str) -> Result<(), JsValue> {
    // Pages served over plain HTTP have no clipboard.
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return Err(JsValue::UNDEFINED);
    }
    JsFuture::from(clipboard.write_text(text)).await.map(drop)
}
