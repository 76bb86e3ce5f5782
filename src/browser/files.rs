//! Reading the files that a person chooses, and saving others.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Event, File, HtmlAnchorElement, HtmlInputElement, Url};

use super::time;

/// A browser may read a download long after the click, once the person has chosen a folder.
const DOWNLOAD_LIFETIME_MS: u32 = 300_000;

/// The file that a picker's `change` event tells of.
pub fn chosen(event: &Event) -> Option<File> {
    let picker: HtmlInputElement = event.target()?.unchecked_into();
    let file = picker.files()?.get(0);
    // So that the same file can be chosen again, once it is corrected.
    picker.set_value("");
    file
}

/// At most one byte past `limit`, which is enough to refuse a file of any size.
pub async fn read(file: &File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, (limit + 1) as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

pub fn blob(text: &str, media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)
}

pub fn download(name: &str, contents: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(contents)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_LIFETIME_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

/// `dokuz-tas-2026-03-11` and an ending, for today.
pub fn file_name(ending: &str) -> String {
    format!("dokuz-tas-{}{ending}", time::day(time::now(), '-'))
}
