//! The few things that the page asks of the browser itself.

use game::play::Millis;
use js_sys::{Date, Math, Uint8Array};
use record::MAX_RECORD_BYTES;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = keepAwake, catch)]
    fn boot_keep_awake(is_wanted: bool) -> Result<(), JsValue>;
}

pub fn now() -> Millis {
    Date::now() as Millis
}

pub fn random_seed() -> u64 {
    (Math::random() * u64::MAX as f64) as u64 ^ now()
}

/// Keeps the screen awake for some minutes from now, or lets it sleep.
pub fn keep_awake(is_wanted: bool) {
    // Component tests have no boot script.
    let _ = boot_keep_awake(is_wanted);
}

/// One byte more than a record may have, so that the importer can refuse it as too long.
pub async fn read_record(file: File) -> Option<Vec<u8>> {
    let head = file.slice_with_i32_and_i32(0, MAX_RECORD_BYTES as i32 + 1).ok()?;
    Some(Uint8Array::new(&JsFuture::from(head.array_buffer()).await.ok()?).to_vec())
}
