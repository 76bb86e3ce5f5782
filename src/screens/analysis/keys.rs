//! The study board's keys, and keeping the focus and the shown turn in sight.

use game::study::Step;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};
use yew::prelude::*;

use super::state::Message;
use crate::browser::focus::has_focus;

/// They rest while another screen lies over this one.
#[hook]
pub fn use_keys(root: &NodeRef, is_on_top: bool, send: &Callback<Message>) {
    use_effect_with((is_on_top, send.clone()), |(is_on_top, send)| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        let keys = is_on_top.then(|| {
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                if let Some(message) = event.dyn_ref().and_then(message_of) {
                    event.prevent_default();
                    send.emit(message);
                }
            })
        });
        move || drop(keys)
    });
    let root = root.clone();
    use_effect(move || {
        if let Some(root) = root.cast().filter(|_| is_on_top) {
            follow_the_turn(&root);
        }
    });
}

fn message_of(event: &KeyboardEvent) -> Option<Message> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let is_in = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
    if event.alt_key() || is_in("input, textarea, select") {
        return None;
    }
    let step =
        match (event.key().to_ascii_lowercase().as_str(), event.ctrl_key() || event.meta_key()) {
            ("z", true) if !event.shift_key() => return Some(Message::Undo),
            ("z" | "y", true) => return Some(Message::Redo),
            ("home", false) => Step::Start,
            ("end", false) => Step::End,
            // There the arrows lead from point to point.
            _ if is_in(".board") => return None,
            ("arrowleft", false) => Step::Back,
            ("arrowright", false) => Step::Forward,
            ("arrowup", false) => Step::Above,
            ("arrowdown", false) => Step::Below,
            _ => return None,
        };
    Some(Message::Step(step))
}

/// The list scrolls to its shown turn, which takes the focus from another or from what is gone.
fn follow_the_turn(root: &Element) -> Option<()> {
    let find = |selector| root.query_selector(selector).ok()??.dyn_into::<HtmlElement>().ok();
    let (list, turn) = (find(".study-tree")?, find(".study-tree [aria-current]")?);
    let is_in_list = document().active_element().is_some_and(|it| list.contains(Some(&it)));
    if is_in_list || !has_focus() {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = turn.focus_with_options(&options);
    }
    // The engine's news draw the screen too, and must not undo a reader's scrolling.
    let place = turn.get_attribute("data-place")?;
    if list.get_attribute("data-shown").as_ref() != Some(&place) {
        list.set_attribute("data-shown", &place).ok()?;
        let top = turn.offset_top() - list.scroll_top();
        if top < 0 || top + turn.offset_height() > list.client_height() {
            list.set_scroll_top(turn.offset_top() - list.client_height() / 2);
        }
    }
    Some(())
}
