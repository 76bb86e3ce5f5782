//! Fetching data files side by side, with progress.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Function, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{AbortController, ReadableStreamDefaultReader, RequestCache, RequestInit, Response};

use super::browser::scope;
use super::{Outbox, Source};
use crate::data::DataFile;
use crate::protocol::Event;

/// Relative to the worker's script.
const DATA_FOLDER: &str = "../data/";
const DOWNLOADS_AT_ONCE: usize = 6;
/// A download is given up when no byte of any file has come for this long.
const STALL_MILLISECONDS: i32 = 20_000;

pub struct Network;

impl Source for Network {
    async fn fetch(
        &self,
        files: &[DataFile],
        is_retry: bool,
        outbox: &Outbox,
    ) -> Vec<Result<Vec<u8>, String>> {
        let batch = match Batch::new(files.len(), outbox.clone()) {
            Ok(batch) => Rc::new(batch),
            Err(error) => return vec![Err(describe(&error)); files.len()],
        };
        let urls = files.iter().map(|file| format!("{DATA_FOLDER}{file}"));
        let queue = Rc::new(RefCell::new(urls.collect::<Vec<_>>().into_iter().enumerate()));
        let start = |_| {
            let (batch, queue) = (batch.clone(), queue.clone());
            future_to_promise(async move {
                for (index, url) in std::iter::from_fn(|| queue.borrow_mut().next()) {
                    let failure = batch.download(index, &url, is_retry).await.err();
                    batch.transfers.borrow_mut()[index].failure = failure.as_ref().map(describe);
                }
                Ok(JsValue::UNDEFINED)
            })
        };
        let running: Vec<_> = (0..DOWNLOADS_AT_ONCE).map(start).collect();
        for download in running {
            // It cannot fail: its failure is in its transfer.
            let _ = JsFuture::from(download).await;
        }
        batch.finish()
    }
}

#[derive(Clone, Default)]
struct Transfer {
    bytes: Vec<u8>,
    /// As the server announces it. Compression on the way can make it too small.
    length: Option<usize>,
    failure: Option<String>,
}

struct Batch {
    transfers: RefCell<Vec<Transfer>>,
    outbox: Outbox,
    controller: AbortController,
    give_up: Closure<dyn Fn()>,
    timer: Cell<i32>,
}

impl Batch {
    fn new(files: usize, outbox: Outbox) -> Result<Self, JsValue> {
        let controller = AbortController::new()?;
        let aborter = controller.clone();
        let give_up = Closure::new(move || aborter.abort_with_reason(&"it stalled".into()));
        let transfers = RefCell::new(vec![Transfer::default(); files]);
        Ok(Self { transfers, outbox, controller, give_up, timer: Cell::new(0) })
    }

    async fn download(&self, index: usize, url: &str, is_retry: bool) -> Result<(), JsValue> {
        let options = RequestInit::new();
        options.set_signal(Some(&self.controller.signal()));
        options.set_cache(if is_retry { RequestCache::Reload } else { RequestCache::Default });
        self.restart_timer()?;
        let response = JsFuture::from(scope().fetch_with_str_and_init(url, &options)).await?;
        let response: Response = response.unchecked_into();
        if !response.ok() {
            return Err(format!("the server answered with status {}", response.status()).into());
        }
        let length = response.headers().get("content-length")?.and_then(|text| text.parse().ok());
        self.transfers.borrow_mut()[index].length = length;
        let Some(body) = response.body() else { return Ok(()) };
        let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
        loop {
            let chunk = Reflect::get(&JsFuture::from(reader.read()).await?, &"value".into())?;
            let Some(chunk) = chunk.dyn_ref::<Uint8Array>() else { return Ok(()) };
            self.transfers.borrow_mut()[index].bytes.extend(chunk.to_vec());
            self.restart_timer()?;
            self.report_progress();
        }
    }

    fn restart_timer(&self) -> Result<(), JsValue> {
        let (scope, give_up): (_, &Function) = (scope(), self.give_up.as_ref().unchecked_ref());
        scope.clear_timeout_with_handle(self.timer.get());
        let timer = scope
            .set_timeout_with_callback_and_timeout_and_arguments_0(give_up, STALL_MILLISECONDS)?;
        self.timer.set(timer);
        Ok(())
    }

    /// Files that have not begun count as being of the mean size.
    fn report_progress(&self) {
        let transfers = self.transfers.borrow();
        let loaded: usize = transfers.iter().map(|transfer| transfer.bytes.len()).sum();
        let sizes = transfers.iter().map(|t| t.length.unwrap_or(0).max(t.bytes.len()));
        let begun = sizes.clone().filter(|&size| size > 0).count().max(1);
        let total =
            sizes.map(|size| size as u64).sum::<u64>() * transfers.len() as u64 / begun as u64;
        let (loaded, total) = (loaded as u32, total as u32);
        (self.outbox)(Event::Downloading { loaded, total: total.max(loaded + 1) });
    }

    fn finish(&self) -> Vec<Result<Vec<u8>, String>> {
        scope().clear_timeout_with_handle(self.timer.get());
        let transfers = self.transfers.take();
        let loaded = transfers.iter().map(|transfer| transfer.bytes.len() as u32).sum();
        (self.outbox)(Event::Downloading { loaded, total: loaded });
        transfers.into_iter().map(|t| t.failure.map_or(Ok(t.bytes), Err)).collect()
    }
}

fn describe(error: &JsValue) -> String {
    let message = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    message.or_else(|| error.as_string()).unwrap_or_else(|| "the request failed".to_owned())
}
