//! Fetching all the data of a variant. It has a worker of its own, so that play goes on, and it
//! outlasts the screen that began it.

use std::cell::RefCell;

use engine::protocol::{Event, Task};
use rules::Variant;
use yew::Callback;

use crate::kit::progress::Progress;
use crate::kit::worker::{Worker, WorkerFailed};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Running(Progress),
    Complete,
    Failed,
}

#[derive(Default)]
struct Downloader {
    worker: Worker,
    download: Option<(Variant, Stage)>,
    watcher: Callback<()>,
}

thread_local!(static DOWNLOADER: RefCell<Downloader> = RefCell::default());

pub fn stage(variant: Variant) -> Option<Stage> {
    DOWNLOADER.with_borrow(|it| it.download).filter(|it| it.0 == variant).map(|(_, stage)| stage)
}

/// `watcher` hears of every change, in place of the last one.
pub fn watch(watcher: Callback<()>) {
    DOWNLOADER.with_borrow_mut(|it| it.watcher = watcher);
}

pub fn start(variant: Variant) {
    DOWNLOADER
        .with_borrow_mut(|it| it.download = Some((variant, Stage::Running(Progress::default()))));
    let worker = Worker::default();
    worker.ask(Task::FetchAll { variant }, Callback::from(move |event| hear(variant, event)));
    DOWNLOADER.with_borrow_mut(|it| it.worker = worker);
}

fn hear(variant: Variant, event: Result<Event, WorkerFailed>) {
    let stage = match event {
        Ok(Event::Downloading { loaded, total }) => Stage::Running(Progress { loaded, total }),
        Ok(event) if !event.is_final() => return,
        Ok(Event::Fetched { complete: true }) => Stage::Complete,
        _ => Stage::Failed,
    };
    let watcher = DOWNLOADER.with_borrow_mut(|it| {
        it.download = Some((variant, stage));
        if !matches!(stage, Stage::Running(_)) {
            // Its memory goes with it.
            it.worker = Worker::default();
        }
        it.watcher.clone()
    });
    watcher.emit(());
}
