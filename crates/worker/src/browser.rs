//! The [`Scheduler`] in a browser: what `worker-loader.js` calls, the timer and the downloads.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::time::Duration;

use engine::data::DataFile;
use engine::evaluator::Net;
use engine::pack::PackFile;
use engine::protocol::{self, Reply, RequestId, SEARCHING};
use engine::{Level, Solved};
use js_sys::Uint8Array;
use rules::Variant;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::AbortController;
use web_time::Instant;

use super::fetch::{download, scope};
use super::{Host, Scheduler};

thread_local! {
    static SCHEDULER: RefCell<Scheduler<Browser>> = RefCell::new(Scheduler::new(Browser::default()));
    static STEP: Closure<dyn Fn()> = Closure::new(step);
    static TIMER: Cell<i32> = const { Cell::new(0) };
}

fn post(message: &JsValue) {
    // Bytes and strings can always be cloned, which is all that posting can fail at.
    let _ = scope().post_message(message);
}

fn step() {
    if let Some(next) = SCHEDULER.with_borrow_mut(|scheduler| scheduler.step(Instant::now())) {
        step_after(next.saturating_duration_since(Instant::now()));
    }
}

/// Always by a timer, so that the messages and the bytes that have come are heard first.
fn step_after(delay: Duration) {
    let (scope, delay) = (scope(), delay.as_micros().div_ceil(1000) as i32);
    scope.clear_timeout_with_handle(TIMER.get());
    let timer = STEP.with(|step| {
        let step = step.as_ref().unchecked_ref();
        scope.set_timeout_with_callback_and_timeout_and_arguments_0(step, delay)
    });
    TIMER.set(timer.unwrap_throw());
}

#[derive(Default)]
struct Browser {
    downloads: RefCell<BTreeMap<DataFile, AbortController>>,
}

impl Host for Browser {
    fn post(&self, reply: Reply) {
        post(&Uint8Array::from(&protocol::encode(&reply)[..]));
    }

    fn announce_search(&self, id: RequestId) {
        post(&format!("{SEARCHING}{id}").into());
    }

    fn fetch(&self, file: &DataFile, is_retry: bool) {
        let controller = AbortController::new().unwrap_throw();
        let (file, signal) = (file.clone(), controller.signal());
        self.downloads.borrow_mut().insert(file.clone(), controller);
        spawn_local(async move {
            let progress = |loaded, length| {
                SCHEDULER.with_borrow_mut(|scheduler| {
                    scheduler.on_progress(&file, loaded, length, Instant::now())
                });
            };
            let end = download(&file, is_retry, Some(&signal), progress).await;
            if !signal.aborted() {
                SCHEDULER.with_borrow_mut(|scheduler| {
                    scheduler.on_download_end(&file, end, Instant::now())
                });
                step_after(Duration::ZERO);
            }
        });
    }

    fn abort(&self, file: &DataFile) {
        if let Some(controller) = self.downloads.borrow_mut().remove(file) {
            controller.abort();
        }
    }
}

#[wasm_bindgen]
pub struct Service;

#[wasm_bindgen]
impl Service {
    pub fn start() -> Self {
        std::panic::set_hook(Box::new(|panic| post(&format!("failed {panic}").into())));
        Self
    }

    /// Call it for each pack that the site has. One who saves data gets it only by choosing the
    /// level that cannot do without.
    pub fn use_pack(&self, folder: &str, saves_data: bool) {
        let Some(game) = Solved::in_folder(folder) else { return };
        if !(saves_data && game.ships_policy) {
            let from = if saves_data { Level::Unbeatable } else { Level::Max };
            SCHEDULER.with_borrow_mut(|it| it.engine.knowledge.expect_pack(game, from));
        }
    }

    /// `delay_ms` is how long the request has waited for the worker to load.
    pub fn serve(&self, bytes: &[u8], delay_ms: u32) {
        let Some(request) = protocol::decode(bytes) else {
            return post(&"failed a request could not be read".into());
        };
        let delay = Duration::from_millis(delay_ms.into());
        SCHEDULER.with_borrow_mut(|scheduler| scheduler.take(request, delay, Instant::now()));
        step_after(Duration::ZERO);
    }

    pub fn cancel(&self) {
        SCHEDULER.with_borrow_mut(Scheduler::cancel);
    }

    /// The nodes, the seconds and the signature.
    pub async fn bench(&self, nodes: u32, is_trained: bool) -> Result<Vec<f64>, String> {
        if let Some(file) = Net::file(Variant::Nine).filter(|_| is_trained) {
            supply(&file).await?;
        }
        let speed =
            SCHEDULER.with_borrow_mut(|scheduler| scheduler.engine.bench(nodes.into(), is_trained));
        Ok(vec![speed.nodes as f64, speed.seconds, speed.signature.into()])
    }

    /// The slots of one block of the pack, the seconds to decode them and their losses.
    pub async fn bench_pack(&self, folder: &str, block: u32) -> Result<Vec<f64>, String> {
        let game = Solved::in_folder(folder).ok_or("no pack has that folder")?;
        let files = [PackFile::root(game), PackFile::block(game, block)].map(PackFile::file);
        for file in Net::file(game.variant).into_iter().chain(files) {
            supply(&file).await?;
        }
        let start = Instant::now();
        let found = SCHEDULER.with_borrow(|scheduler| {
            let pack = scheduler.engine.knowledge.pack(game.variant.into(), Level::Max);
            pack.map(|(packs, net)| packs.bench(game.variant, net))
        });
        let [slots, losses] = found.unwrap_or_default().map(|count| count as f64);
        Ok(vec![slots, start.elapsed().as_secs_f64(), losses])
    }
}

async fn supply(file: &DataFile) -> Result<(), String> {
    let bytes = download(file, false, None, |_, _| ()).await?;
    SCHEDULER
        .with_borrow_mut(|scheduler| scheduler.engine.knowledge.supply(file, &bytes))
        .map_err(|damage| format!("{file}: {damage}"))
}
