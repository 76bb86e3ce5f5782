//! Fetching every block of a pack, for the service worker to keep. It outlasts the screen that
//! began it, and a second try goes on from the blocks that are kept.

use std::cell::Cell;
use std::rc::Rc;

use engine::Solved;
use engine::data::DataFile;
use engine::pack::PackFile;
use game::site::Pack;
use gloo::utils::window;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{RequestCache, RequestInit, Response};

use super::download::Stage;
use crate::widgets::progress::Progress;

const AT_ONCE: u32 = 6;
/// Ends the address of a file that the service worker is to keep for good.
const WHOLE: &str = "?whole";

#[derive(Default)]
pub struct WholePack {
    stage: Cell<Option<Stage>>,
    lanes_at_work: Cell<u32>,
}

/// The root is kept last, and only once every block has been checked.
pub async fn is_kept(game: Solved) -> bool {
    let Ok(caches) = window().caches() else { return false };
    let has_caches = !caches.is_undefined();
    let address = format!("data/{}{WHOLE}", PackFile::root(game).file());
    has_caches
        && JsFuture::from(caches.match_with_str(&address)).await.is_ok_and(|it| it.is_object())
}

impl WholePack {
    pub fn stage(&self) -> Option<Stage> {
        self.stage.get()
    }

    pub fn start(self: &Rc<Self>, Pack { game, blocks, bytes }: Pack) {
        if self.lanes_at_work.get() > 0 {
            return;
        }
        self.lanes_at_work.set(AT_ONCE);
        self.stage.set(Some(Stage::Running(Progress { loaded: 0, total: bytes })));
        for lane in 0..AT_ONCE {
            let this = self.clone();
            spawn_local(async move {
                for block in (lane..blocks).step_by(AT_ONCE as usize) {
                    if !this.keep(&PackFile::block(game, block).file(), WHOLE).await {
                        break;
                    }
                }
                let (is_last, root) = (this.lanes_at_work.get() == 1, PackFile::root(game).file());
                if is_last && this.keep(&root, "").await && this.keep(&root, WHOLE).await {
                    this.stage.set(Some(Stage::Complete));
                }
                this.lanes_at_work.set(this.lanes_at_work.get() - 1);
            });
        }
    }

    /// Whether the download goes on.
    async fn keep(&self, file: &DataFile, suffix: &str) -> bool {
        let mut size = None;
        for cache in [RequestCache::Default, RequestCache::Reload] {
            if size.is_none() && self.stage.get() != Some(Stage::Failed) {
                size = checked_size(file, suffix, cache).await;
            }
        }
        self.stage.set(Some(match (self.stage.get(), size) {
            (Some(Stage::Running(Progress { loaded, total })), Some(size)) => {
                Stage::Running(Progress { loaded: total.min(loaded + size), total })
            }
            _ => Stage::Failed,
        }));
        self.stage.get() != Some(Stage::Failed)
    }
}

async fn checked_size(file: &DataFile, suffix: &str, cache: RequestCache) -> Option<u32> {
    let options = RequestInit::new();
    options.set_cache(cache);
    let fetch = window().fetch_with_str_and_init(&format!("data/{file}{suffix}"), &options);
    let response: Response = JsFuture::from(fetch).await.ok()?.unchecked_into();
    let bytes = Uint8Array::new(&JsFuture::from(response.array_buffer().ok()?).await.ok()?);
    file.unseal(&bytes.to_vec()).is_ok().then(|| bytes.length())
}
