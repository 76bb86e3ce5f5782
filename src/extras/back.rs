//! Makes the browser's Back button close a screen, by giving screens a history entry.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HashChangeEvent;
use yew::Callback;

/// The state of the history entry that lies under a screen's own.
const UNDER_SCREEN: &str = "under-screen";
/// How long a step back may take before the screen closes without it.
const PATIENCE_MS: u32 = 1000;

pub enum Travel {
    Back,
    /// Another link was opened in this tab.
    Elsewhere,
}

pub struct BackButton {
    on_travel: Callback<Travel>,
    deadline: Option<Timeout>,
    _listeners: [EventListener; 3],
}

impl BackButton {
    pub fn new(on_travel: Callback<Travel>) -> Self {
        let returned_to = Rc::new(RefCell::new(None));
        let (address, notify) = (returned_to.clone(), on_travel.clone());
        let travels = EventListener::new(&window(), "popstate", move |_| {
            let is_back = history().state().is_ok_and(|state| state == UNDER_SCREEN);
            address.replace(window().location().href().ok().filter(|_| is_back));
            if is_back {
                let _ = history().replace_state(&JsValue::NULL, "");
                notify.emit(Travel::Back);
            }
        });
        let first = EventListenerOptions::run_in_capture_phase();
        let addresses = EventListener::new_with_options(&window(), "hashchange", first, move |e| {
            if let (Some(stale), Some(event)) = (returned_to.take(), e.dyn_ref()) {
                keep_newer_address(event, &stale);
            }
        });
        // It runs after the page has read the link: a reply makes the page rewrite the address.
        let notify = on_travel.clone();
        let links =
            EventListener::new(&window(), "hashchange", move |_| notify.emit(Travel::Elsewhere));
        Self { on_travel, deadline: None, _listeners: [travels, addresses, links] }
    }

    /// Adds the entry that Back will leave.
    pub fn arm(&self) {
        let _ = history().replace_state(&UNDER_SCREEN.into(), "");
        let _ = history().push_state(&JsValue::NULL, "");
    }

    /// Leaves that entry, so that it does not cost a press later.
    pub fn press(&mut self) {
        let on_travel = self.on_travel.clone();
        self.deadline = Some(Timeout::new(PATIENCE_MS, move || on_travel.emit(Travel::Back)));
        let _ = history().back();
    }

    pub fn forget_press(&mut self) {
        self.deadline = None;
    }
}

/// The game may have gone on behind the screen. The older address is then no link to open.
fn keep_newer_address(event: &HashChangeEvent, stale: &str) {
    event.stop_immediate_propagation();
    if window().location().href().is_ok_and(|address| address == stale) {
        let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&event.old_url()));
    }
}
