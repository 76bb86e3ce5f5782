//! Makes a double tap do one thing, whatever the first tap has put under the finger.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

const WITHIN_MS: f64 = 400.0;
const WITHIN_PIXELS: i32 = 20;
const CONTROLS: &str = "button, label, select, summary, [data-point], dialog";
/// These may be pressed again at once: steps, undo and redo, and fields with their labels.
const REPEATABLE: &str = "label, .tool:not([aria-expanded]), .square:not([data-screen])";

/// The last click that counted.
struct Tap {
    time: f64,
    place: [i32; 2],
    /// A second tap may find none, as when the first has closed a sheet.
    control: Option<Element>,
}

#[derive(Default)]
struct Guard {
    last: Option<Tap>,
    is_touch: bool,
}

pub fn guard() -> [EventListener; 3] {
    let guard = Rc::new(RefCell::new(Guard::default()));
    ["pointerdown", "mousedown", "click"].map(|name| {
        let guard = guard.clone();
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), name, options, move |event| {
            guard.borrow_mut().hear(name, event);
        })
    })
}

impl Guard {
    fn hear(&mut self, name: &str, event: &Event) -> Option<()> {
        let press: &PointerEvent = event.unchecked_ref();
        if name == "pointerdown" {
            self.is_touch = press.pointer_type() != "mouse";
            return None;
        }
        let target = event.target()?.dyn_into::<Element>().ok()?;
        // Keys and scripts click without a count.
        if press.detail() == 0 {
            return None;
        }
        let control = target.closest(CONTROLS).ok()?;
        let tap = Tap { time: event.time_stamp(), place: [press.x(), press.y()], control };
        // Not every browser counts the taps of a finger.
        let may_be_second = press.detail() > 1 || self.is_touch;
        if may_be_second && self.last.as_ref().is_some_and(|last| tap.is_echo_of(last)) {
            event.prevent_default();
            event.stop_propagation();
        } else if name == "click" && tap.control.is_some() {
            self.last = Some(tap);
        }
        Some(())
    }
}

impl Tap {
    fn is_echo_of(&self, last: &Self) -> bool {
        let is_near =
            (0..2).all(|axis| (self.place[axis] - last.place[axis]).abs() <= WITHIN_PIXELS);
        let is_repeatable =
            self.control.as_ref().is_some_and(|it| it.matches(REPEATABLE) == Ok(true));
        let is_meant = self.control == last.control && is_repeatable;
        self.time - last.time < WITHIN_MS && is_near && !is_meant
    }
}
