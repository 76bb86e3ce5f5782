//! Fetching one data file, with progress.

use engine::data::DataFile;
use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortSignal, DedicatedWorkerGlobalScope, ReadableStreamDefaultReader, RequestCache,
    RequestInit, Response,
};

/// Relative to the worker's script.
const DATA_FOLDER: &str = "../data/";

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// `progress` hears the bytes so far, and the length that the server announces or else 0.
pub async fn download(
    file: &DataFile,
    is_retry: bool,
    signal: Option<&AbortSignal>,
    progress: impl Fn(usize, usize),
) -> Result<Vec<u8>, String> {
    let options = RequestInit::new();
    options.set_signal(signal);
    options.set_cache(if is_retry { RequestCache::Reload } else { RequestCache::Default });
    read(&format!("{DATA_FOLDER}{file}"), &options, progress).await.map_err(describe)
}

async fn read(
    url: &str,
    options: &RequestInit,
    progress: impl Fn(usize, usize),
) -> Result<Vec<u8>, JsValue> {
    let response = JsFuture::from(scope().fetch_with_str_and_init(url, options)).await?;
    let response: Response = response.unchecked_into();
    if !response.ok() {
        return Err(format!("the server answered with status {}", response.status()).into());
    }
    let length = response.headers().get("content-length")?.and_then(|text| text.parse().ok());
    let mut bytes = Vec::new();
    let Some(body) = response.body() else { return Ok(bytes) };
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    loop {
        let chunk = Reflect::get(&JsFuture::from(reader.read()).await?, &"value".into())?;
        let Some(chunk) = chunk.dyn_ref::<Uint8Array>() else { return Ok(bytes) };
        bytes.extend(chunk.to_vec());
        progress(bytes.len(), length.unwrap_or(0));
    }
}

fn describe(error: JsValue) -> String {
    let message = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    message.or_else(|| error.as_string()).unwrap_or_else(|| "the request failed".to_owned())
}
