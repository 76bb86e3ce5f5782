//! A hold on the engine's web worker: one task at a time, cancelled at once, restarted if it dies.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::MessageEvent;
use yew::Callback;

use crate::offline::asset_url;
use crate::protocol::{self, Event, Reply, Request, RequestId, Signal, Task, WORKER_SCRIPT};

/// How many workers are tried for one task.
const ATTEMPTS: u8 = 2;
/// A worker that the browser kills sends no event, so a long silence counts as its death.
const SILENCE_MS: u32 = 60_000;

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
    attempts_left: u8,
    watchdog: Option<Timeout>,
}

struct Thread {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Worker {
    /// Starts a task, and cancels the one before. A restart begins the task's events again.
    pub fn ask(&self, task: Task, listener: Listener) {
        self.cancel();
        let mut state = self.0.borrow_mut();
        state.last_id = state.last_id.wrapping_add(1);
        let request = protocol::encode(&Request { id: state.last_id, task });
        state.job = Some(Job { request, listener, attempts_left: ATTEMPTS, watchdog: None });
        drop(state);
        self.post();
    }

    /// A busy worker cannot listen, so it is terminated. An idle one is kept.
    pub fn cancel(&self) {
        let mut state = self.0.borrow_mut();
        if state.job.take().is_some() {
            state.thread = None;
        }
    }

    fn post(&self) {
        let mut state = self.0.borrow_mut();
        if state.thread.is_none() {
            state.thread = self.spawn();
        }
        let State { thread, job: Some(job), .. } = &mut *state else { return };
        let request = Uint8Array::from(job.request.as_slice());
        let posted =
            thread.as_ref().is_some_and(|thread| thread.worker.post_message(&request).is_ok());
        job.watchdog = Some(self.fail_after(if posted { SILENCE_MS } else { 0 }));
    }

    fn spawn(&self) -> Option<Thread> {
        let worker = web_sys::Worker::new(&asset_url(WORKER_SCRIPT)).ok()?;
        let listen = |name: &'static str, hear: fn(&Self, &web_sys::Event)| {
            let state = Rc::downgrade(&self.0);
            EventListener::new(&worker, name, move |event| with(&state, |this| hear(this, event)))
        };
        let _listeners = [listen("message", Self::receive), listen("error", |this, _| this.fail())];
        Some(Thread { worker, _listeners })
    }

    fn fail_after(&self, delay_ms: u32) -> Timeout {
        let state = Rc::downgrade(&self.0);
        Timeout::new(delay_ms, move || with(&state, Self::fail))
    }

    fn receive(&self, event: &web_sys::Event) {
        let data = event.unchecked_ref::<MessageEvent>().data();
        if let Some(text) = data.as_string() {
            if Signal::read(&text) != Signal::Ready {
                self.fail();
            }
            return;
        }
        match data.dyn_ref().and_then(|bytes: &Uint8Array| protocol::decode(&bytes.to_vec())) {
            Some(reply) => self.deliver(reply),
            None => self.fail(),
        }
    }

    fn deliver(&self, Reply { id, event }: Reply) {
        let mut state = self.0.borrow_mut();
        let current = id == state.last_id;
        let Some(job) = state.job.as_mut().filter(|_| current) else { return };
        job.watchdog = Some(self.fail_after(SILENCE_MS));
        let listener = job.listener.clone();
        state.job.take_if(|_| event.is_final());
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
        let retries = state.job.is_some();
        drop(state);
        match given_up {
            Some(job) => job.listener.emit(Err(WorkerFailed)),
            None if retries => self.post(),
            None => {}
        }
    }
}

fn with(state: &Weak<RefCell<State>>, act: impl FnOnce(&Worker)) {
    if let Some(state) = state.upgrade() {
        act(&Worker(state));
    }
}
