//! What reaches the page from outside its own controls.

use std::cell::RefCell;
use std::rc::Rc;

use game::{Action, Settings};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, HtmlInputElement, KeyboardEvent, StorageEvent};
use yew::Callback;

use super::message::Message;
use super::state::State;
use crate::table::moves;

type Translate = fn(&Event) -> Option<Message>;

pub fn attach(send: &Callback<Message>) -> Vec<EventListener> {
    let checkpoint: Translate = |_| Some(Message::Act(Action::Tick));

    let table: [(&str, Translate); 8] = [
        ("hashchange", |_| Some(Message::AddressChanged)),
        ("popstate", |_| Some(Message::AddressChanged)),
        ("pagehide", checkpoint),
        ("visibilitychange", checkpoint),
        ("keydown", shortcut),
        ("storage", |event| {
            let key = event.dyn_ref().and_then(StorageEvent::key);
            Some(match key.as_deref() {
                Some(Settings::KEY) => Message::ReloadSettings,
                _ => Message::StoreChanged,
            })
        }),
        ("dragover", |event| {
            let kinds = event.dyn_ref::<DragEvent>()?.data_transfer()?.types();
            if kinds.includes(&"Files".into(), 0) {
                event.prevent_default();
            }
            None
        }),
        ("drop", |event| {
            let file = event.dyn_ref::<DragEvent>()?.data_transfer()?.files()?.get(0)?;
            event.prevent_default();
            Some(Message::Dropped(file))
        }),
    ];
    let listen = |(name, translate): (&'static str, Translate)| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), name, options, move |event| {
            if let Some(message) = translate(event) {
                send.emit(message);
            }
        })
    };
    table.map(listen).into()
}

/// The browser allows sound after a touch or a key. That is no message, as the page would then be
/// drawn twice for every tap.
pub fn wake_speaker(state: &Rc<RefCell<State>>) -> [EventListener; 2] {
    ["pointerup", "keyup"].map(|name| {
        let state = state.clone();
        EventListener::new(&window(), name, move |_| state.borrow_mut().wake_speaker())
    })
}

/// Undo and redo by the usual keys. A file's or a ring's letter begins a typed turn.
fn shortcut(event: &Event) -> Option<Message> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    // While the field holds text, undo is that text's.
    let typed = event.target()?.dyn_ref().map(HtmlInputElement::value);
    let is_typing = typed.as_ref().is_some_and(|typed| !typed.is_empty());
    if is_typing || event.alt_key() || document().query_selector("dialog[open]").ok()?.is_some() {
        return None;
    }
    let message =
        match (event.key().to_ascii_lowercase().as_bytes(), event.ctrl_key() || event.meta_key()) {
            (b"z", true) if !event.shift_key() => Message::Act(Action::Undo),
            (b"z" | b"y", true) => Message::Act(Action::Redo),
            (&[letter @ (b'a'..=b'g' | b'r')], false) if typed.is_none() => {
                moves::begin_typing(letter.into())?;
                Message::BeganTyping
            }
            _ => return None,
        };
    event.prevent_default();
    Some(message)
}
