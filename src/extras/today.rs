//! The time, and the local date, which changes while a screen is open.

use game::play::Millis;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::Date;
use yew::prelude::*;

use crate::kit::document::{DAY_MS, lead_ms, today};

pub fn now() -> Millis {
    Date::now() as Millis
}

/// The local date, in days from 1 January 1970. The component is drawn again when it changes.
#[hook]
pub fn use_today() -> u32 {
    let (local_ms, redraw) = (Date::now() + lead_ms(), use_force_update());
    use_effect(move || {
        let on_return = redraw.clone();
        let midnight =
            Timeout::new((DAY_MS - local_ms % DAY_MS) as u32, move || redraw.force_update());
        // Timers stand still while a device sleeps.
        let returns =
            EventListener::new(&document(), "visibilitychange", move |_| on_return.force_update());
        move || drop((midnight, returns))
    });
    today()
}
