//! Fetching every block of the pack, for the service worker to keep. It outlasts the screen that
//! began it, and a second try goes on from the blocks that are kept.

use std::cell::Cell;

use engine::data::DataFile;
use engine::pack::format::{block_file, root_file};
use gloo::utils::{document, window};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{RequestCache, RequestInit, Response};

use super::download::Stage;
use crate::kit::progress::Progress;

const AT_ONCE: u32 = 6;
/// Ends the address of a file that the service worker is to keep for good.
const WHOLE: &str = "?whole";

/// What the site has.
#[derive(Clone, Copy)]
pub struct Offer {
    blocks: u32,
    pub bytes: u32,
}

thread_local! {
    static STAGE: Cell<Option<Stage>> = const { Cell::new(None) };
    static LANES_AT_WORK: Cell<u32> = const { Cell::new(0) };
}

pub fn offer() -> Option<Offer> {
    let text = document().query_selector("meta[name=pack]").ok()??.get_attribute("content")?;
    let (blocks, bytes) = text.split_once(' ')?;
    Some(Offer { blocks: blocks.parse().ok()?, bytes: bytes.parse().ok()? })
}

pub fn stage() -> Option<Stage> {
    STAGE.get()
}

/// The root is kept last, and only once every block has been checked.
pub async fn is_kept() -> bool {
    let Ok(caches) = window().caches() else { return false };
    let has_caches = !caches.is_undefined();
    let address = format!("data/{}{WHOLE}", root_file());
    has_caches
        && JsFuture::from(caches.match_with_str(&address)).await.is_ok_and(|it| it.is_object())
}

pub fn start(Offer { blocks, bytes }: Offer) {
    if LANES_AT_WORK.get() > 0 {
        return;
    }
    LANES_AT_WORK.set(AT_ONCE);
    STAGE.set(Some(Stage::Running(Progress { loaded: 0, total: bytes })));
    for lane in 0..AT_ONCE {
        spawn_local(async move {
            for block in (lane..blocks).step_by(AT_ONCE as usize) {
                if !keep(&block_file(block), WHOLE).await {
                    break;
                }
            }
            let is_last = LANES_AT_WORK.get() == 1;
            if is_last && keep(&root_file(), "").await && keep(&root_file(), WHOLE).await {
                STAGE.set(Some(Stage::Complete));
            }
            LANES_AT_WORK.set(LANES_AT_WORK.get() - 1);
        });
    }
}

/// Whether the download goes on.
async fn keep(file: &DataFile, suffix: &str) -> bool {
    let mut size = None;
    for cache in [RequestCache::Default, RequestCache::Reload] {
        if size.is_none() && STAGE.get() != Some(Stage::Failed) {
            size = checked_size(file, suffix, cache).await;
        }
    }
    STAGE.set(Some(match (STAGE.get(), size) {
        (Some(Stage::Running(Progress { loaded, total })), Some(size)) => {
            Stage::Running(Progress { loaded: total.min(loaded + size), total })
        }
        _ => Stage::Failed,
    }));
    STAGE.get() != Some(Stage::Failed)
}

async fn checked_size(file: &DataFile, suffix: &str, cache: RequestCache) -> Option<u32> {
    let options = RequestInit::new();
    options.set_cache(cache);
    let fetch = window().fetch_with_str_and_init(&format!("data/{file}{suffix}"), &options);
    let response: Response = JsFuture::from(fetch).await.ok()?.unchecked_into();
    let bytes = Uint8Array::new(&JsFuture::from(response.array_buffer().ok()?).await.ok()?);
    file.unseal(&bytes.to_vec()).is_ok().then(|| bytes.length())
}
