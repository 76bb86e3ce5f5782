//! What reaches the page from outside its own controls.

use game::play::Action;
use game::play::store::SETTINGS_KEY;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, HtmlInputElement, KeyboardEvent, StorageEvent};
use yew::Callback;

use super::double_tap;
use super::message::Message;
use super::table::moves;
use crate::kit::{bridge, live_bridge};

type Translate = fn(&Event) -> Option<Message>;

pub fn attach(send: &Callback<Message>) -> Vec<EventListener> {
    let checkpoint: Translate = |_| Some(Message::Act(Action::Tick));
    let gesture: Translate = |_| Some(Message::Gesture);
    let table: [(&str, Translate); 10] = [
        ("hashchange", |_| Some(Message::AddressChanged)),
        ("popstate", |_| Some(Message::AddressChanged)),
        ("pagehide", checkpoint),
        ("visibilitychange", checkpoint),
        ("pointerup", gesture),
        ("keyup", gesture),
        ("keydown", shortcut),
        ("storage", |event| {
            let key = event.dyn_ref().and_then(StorageEvent::key);
            Some(match key.as_deref() {
                Some(SETTINGS_KEY) => Message::ReloadSettings,
                _ => Message::StoreChanged,
            })
        }),
        ("dragover", |event| {
            let kinds = event.dyn_ref::<DragEvent>()?.data_transfer()?.types();
            kinds.includes(&"Files".into(), 0).then(|| event.prevent_default());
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
            translate(event).into_iter().for_each(|message| send.emit(message));
        })
    };
    let (on_ready, on_reply) = (send.clone(), send.clone());
    let mut listeners = Vec::from(table.map(listen));
    let on_live = send.clone();
    listeners.push(live_bridge::on_live(move |message| on_live.emit(Message::FromLive(message))));
    let on_settings = send.reform(Message::Settings);
    listeners.push(bridge::on_settings(move |settings| on_settings.emit(settings)));
    listeners.extend(double_tap::guard());
    listeners.push(bridge::on_ready(move || on_ready.emit(Message::ExtrasReady)));
    listeners.push(bridge::on_reply(move |reply| on_reply.emit(Message::Reply(reply))));
    listeners
}

/// Undo and redo by the usual keys. A file's letter begins a typed turn.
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
            (&[letter @ b'a'..=b'g'], false) if typed.is_none() => {
                moves::begin_typing(letter.into())?;
                Message::BeganTyping
            }
            _ => return None,
        };
    event.prevent_default();
    Some(message)
}
