//! Makes the browser's Back button close a screen, by giving screens a history entry.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use yew::Callback;

/// The state of the history entry that lies under a screen's own.
const UNDER_SCREEN: &str = "under-screen";
/// How long a step back may take before the screen closes without it.
const PATIENCE_MS: u32 = 1000;

pub enum Travel {
    Back,
    /// Another link was opened in this tab, and the page is about to read it.
    LinkOpened,
    /// The page has read it. A reply before this would make the page overwrite the link.
    LinkRead,
}

pub struct BackButton {
    on_travel: Callback<Travel>,
    deadline: Option<Timeout>,
    _listeners: [EventListener; 2],
}

impl BackButton {
    pub fn new(on_travel: Callback<Travel>) -> Self {
        let notify = on_travel.clone();
        let travels = EventListener::new(&window(), "popstate", move |_| {
            let is_back = history().state().is_ok_and(|state| state == UNDER_SCREEN);
            if is_back {
                let _ = history().replace_state(&JsValue::NULL, "");
            }
            notify.emit(if is_back { Travel::Back } else { Travel::LinkOpened });
        });
        // The page began to listen first, so it hears first.
        let notify = on_travel.clone();
        let links =
            EventListener::new(&window(), "hashchange", move |_| notify.emit(Travel::LinkRead));
        Self { on_travel, deadline: None, _listeners: [travels, links] }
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
