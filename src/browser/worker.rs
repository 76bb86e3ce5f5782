//! A hold on the engine's web worker: one task at a time, cancelled at once, restarted if it dies.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use engine::protocol::{
    self, Event, Reply, Request, RequestId, SEARCHING, Signal, Task, TimeLeft, WORKER_SCRIPT,
};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::MessageEvent;
use yew::Callback;

use crate::browser::boot::{self, asset_url};

/// How many workers are tried for one task.
const ATTEMPTS: u8 = 2;
/// A worker that the browser kills sends no event, so a long silence counts as its death.
const SILENCE_MS: u32 = 60_000;
/// One that loads tells of every piece of its code, so this much silence is a stalled download.
const LOADING_SILENCE_MS: u32 = 15_000;

/// The worker did not load or has died, and so did the one started in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkerFailed;

/// Hears each event of one task. Nothing follows a final event, an error or a cancellation.
pub type Listener = Callback<Result<Event, WorkerFailed>>;

/// Clones share one worker, which starts with the first task and ends with the last clone.
#[derive(Clone, Default)]
pub struct Worker(Rc<RefCell<State>>);

impl PartialEq for Worker {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Default)]
struct State {
    thread: Option<Thread>,
    job: Option<Job>,
    last_id: RequestId,
}

struct Job {
    request: Vec<u8>,
    listener: Listener,
    on_search: Callback<bool>,
    attempts_left: u8,
    watchdog: Option<Timeout>,
}

struct Thread {
    worker: web_sys::Worker,
    is_loaded: bool,
    is_searching: bool,
    _listeners: [EventListener; 2],
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Worker {
    /// Starts a task, and cancels the one before. A restart begins the task's events again.
    pub fn ask(&self, task: Task, listener: Listener) -> RequestId {
        self.ask_with(task, None, listener, Callback::noop())
    }

    /// `on_search` hears that the task's search has begun, or has died with its worker.
    pub fn ask_with(
        &self,
        task: Task,
        clock: Option<TimeLeft>,
        listener: Listener,
        on_search: Callback<bool>,
    ) -> RequestId {
        self.cancel();
        let mut state = self.0.borrow_mut();
        state.last_id = state.last_id.wrapping_add(1);
        let id = state.last_id;
        let request = protocol::encode(&Request { id, task, clock });
        state.job =
            Some(Job { request, listener, on_search, attempts_left: ATTEMPTS, watchdog: None });
        drop(state);
        self.post();
        id
    }

    /// Whether it has a task, or its code is downloading.
    pub fn is_busy(&self) -> bool {
        let state = self.0.borrow();
        state.job.is_some() || state.thread.as_ref().is_some_and(|thread| !thread.is_loaded)
    }

    /// Cancels a task, unless another has taken its place.
    pub fn cancel_task(&self, id: RequestId) {
        if self.0.borrow().last_id == id {
            self.cancel();
        }
    }

    /// Starts the worker before its first task, which then need not wait for its code.
    pub fn warm_up(&self) {
        let mut state = self.0.borrow_mut();
        if state.thread.is_none() && state.job.is_none() {
            state.thread = self.spawn();
        }
    }

    /// Waits for its next word however long that takes, as the depths of an endless search do.
    pub fn allow_silence(&self) {
        if let Some(job) = &mut self.0.borrow_mut().job {
            job.watchdog = None;
        }
    }

    /// A worker that searches cannot listen, so it is terminated. Any other keeps its downloads.
    pub fn cancel(&self) {
        let mut state = self.0.borrow_mut();
        if state.job.take().is_some() {
            state.thread.take_if(|thread| {
                thread.is_searching || thread.worker.post_message(&"cancel".into()).is_err()
            });
        }
    }

    fn post(&self) {
        let mut state = self.0.borrow_mut();
        if state.thread.is_none() && state.job.is_some() {
            state.thread = self.spawn();
        }
        let State { thread, job: Some(job), .. } = &mut *state else { return };
        let request = Uint8Array::from(job.request.as_slice());
        thread.take_if(|thread| thread.worker.post_message(&request).is_err());
        self.watch(&mut state);
    }

    fn spawn(&self) -> Option<Thread> {
        let worker = web_sys::Worker::new(&asset_url(WORKER_SCRIPT)).ok()?;
        let listen = |name: &'static str, hear: fn(&Self, &web_sys::Event)| {
            let state = Rc::downgrade(&self.0);
            EventListener::new(&worker, name, move |event| with(&state, |this| hear(this, event)))
        };
        let _listeners = [listen("message", Self::receive), listen("error", |this, _| this.fail())];
        Some(Thread { worker, is_loaded: false, is_searching: false, _listeners })
    }

    /// Starts the wait for the worker's next word afresh.
    fn watch(&self, state: &mut State) {
        let silence =
            |thread: &Thread| if thread.is_loaded { SILENCE_MS } else { LOADING_SILENCE_MS };
        let (delay_ms, this) = (state.thread.as_ref().map_or(0, silence), Rc::downgrade(&self.0));
        if let Some(job) = &mut state.job {
            job.watchdog = Some(Timeout::new(delay_ms, move || with(&this, Self::fail)));
        }
    }

    fn receive(&self, event: &web_sys::Event) {
        let data = event.unchecked_ref::<MessageEvent>().data();
        if let Some(text) = data.as_string() {
            return match (text.strip_prefix(SEARCHING), Signal::read(&text)) {
                (Some(id), _) => self.note_search(id.parse().ok()),
                (_, Signal::Ready) => self.note_loading(true),
                _ if text == "loading" => self.note_loading(false),
                _ => self.fail(),
            };
        }
        match data.dyn_ref().and_then(|bytes: &Uint8Array| protocol::decode(&bytes.to_vec())) {
            Some(reply) => self.deliver(reply),
            None => self.fail(),
        }
    }

    fn note_loading(&self, is_loaded: bool) {
        let mut state = self.0.borrow_mut();
        if let Some(thread) = &mut state.thread {
            thread.is_loaded = is_loaded;
        }
        self.watch(&mut state);
    }

    fn note_search(&self, id: Option<RequestId>) {
        let mut state = self.0.borrow_mut();
        let current = id == Some(state.last_id);
        let on_search = state.job.as_ref().filter(|_| current).map(|job| job.on_search.clone());
        // Its word may have crossed the one that cancelled its task.
        state.thread.take_if(|_| on_search.is_none());
        if let Some(thread) = &mut state.thread {
            thread.is_searching = true;
        }
        drop(state);
        match on_search {
            Some(on_search) => on_search.emit(true),
            None => self.post(),
        }
    }

    fn deliver(&self, Reply { id, event }: Reply) {
        let mut state = self.0.borrow_mut();
        let current = id == state.last_id;
        let Some(job) = state.job.as_ref().filter(|_| current) else { return };
        let listener = job.listener.clone();
        if event.is_final() {
            state.job = None;
            if let Some(thread) = &mut state.thread {
                thread.is_searching = false;
            }
        }
        self.watch(&mut state);
        // The listener may ask again at once.
        drop(state);
        listener.emit(Ok(event));
    }

    fn fail(&self) {
        let mut state = self.0.borrow_mut();
        state.thread = None;
        let given_up = state.job.take_if(|job| {
            job.attempts_left -= 1;
            job.attempts_left == 0
        });
        let on_search = state.job.as_ref().map(|job| job.on_search.clone());
        drop(state);
        if let Some(job) = given_up {
            let _ = boot::notice_update();
            job.listener.emit(Err(WorkerFailed));
        } else if let Some(on_search) = on_search {
            self.post();
            on_search.emit(false);
        }
    }
}

fn with(state: &Weak<RefCell<State>>, act: impl FnOnce(&Worker)) {
    if let Some(state) = state.upgrade() {
        act(&Worker(state));
    }
}
