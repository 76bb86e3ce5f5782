//! Fetching all the data of a variant. It has a worker of its own, so that play goes on.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use engine::Solved;
use engine::protocol::{Event, Task};
use rules::Variant;
use yew::Callback;

use super::whole_pack::WholePack;
use crate::browser::worker::{Worker, WorkerFailed};
use crate::widgets::progress::Progress;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Running(Progress),
    Complete,
    Failed,
}

/// They outlast the screen that began them.
#[derive(Clone, Default)]
pub struct Downloads {
    pub data: Rc<VariantData>,
    packs: [Rc<WholePack>; Solved::ALL.len()],
}

impl Downloads {
    pub fn pack(&self, game: Solved) -> &Rc<WholePack> {
        &self.packs[Solved::ALL.iter().position(|&it| it == game).unwrap_or_default()]
    }
}

#[derive(Default)]
pub struct VariantData {
    worker: RefCell<Worker>,
    download: Cell<Option<(Variant, Stage)>>,
    watcher: RefCell<Callback<()>>,
}

impl VariantData {
    pub fn stage(&self, variant: Variant) -> Option<Stage> {
        self.download.get().filter(|it| it.0 == variant).map(|(_, stage)| stage)
    }

    /// `watcher` hears of every change, in place of the last one.
    pub fn watch(&self, watcher: Callback<()>) {
        self.watcher.replace(watcher);
    }

    pub fn start(self: &Rc<Self>, variant: Variant) {
        self.download.set(Some((variant, Stage::Running(Progress::default()))));
        let (worker, this) = (Worker::default(), self.clone());
        worker.ask(
            Task::FetchAll { variant },
            Callback::from(move |event| this.hear(variant, event)),
        );
        self.worker.replace(worker);
    }

    fn hear(&self, variant: Variant, event: Result<Event, WorkerFailed>) {
        let stage = match event {
            Ok(Event::Downloading { loaded, total }) => Stage::Running(Progress { loaded, total }),
            Ok(event) if !event.is_final() => return,
            Ok(Event::Fetched { complete: true }) => Stage::Complete,
            _ => Stage::Failed,
        };
        self.download.set(Some((variant, stage)));
        if !matches!(stage, Stage::Running(_)) {
            // Its memory goes with it.
            self.worker.take();
        }
        let watcher = self.watcher.borrow().clone();
        watcher.emit(());
    }
}
