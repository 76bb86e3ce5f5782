//! One side's clock. It redraws itself, so that the page does not redraw with every second.

use game::Clock;
use gloo::timers::callback::Timeout;
use rules::Side;
use texts::{Locale, Value};
use yew::prelude::*;

use crate::browser::time;

const LOW_SECONDS: u32 = 20;

#[derive(PartialEq, Properties)]
pub struct ClockFaceProps {
    pub clock: Clock,
    pub side: Side,
    pub language: Locale,
    pub label: AttrValue,
}

#[component]
pub fn ClockFace(props: &ClockFaceProps) -> Html {
    let left = props.clock.remaining(props.side, time::now());
    let (is_running, redraw) = (props.clock.running() == Some(props.side), use_force_update());
    use_effect(move || {
        let wait = left.saturating_sub(1) % 1000 + 1;
        let next_second =
            (is_running && left > 0).then(|| Timeout::new(wait, move || redraw.force_update()));
        move || drop(next_second)
    });
    let seconds = left.div_ceil(1000);
    let [minutes, tens, units] =
        [seconds / 60, seconds % 60 / 10, seconds % 10].map(|part| part.written(props.language));
    let class = classes!(
        "clock",
        is_running.then_some("running"),
        (seconds <= LOW_SECONDS).then_some("low")
    );
    html! { <span {class} role="timer" aria-label={&props.label}>{ format!("{minutes}:{tens}{units}") }</span> }
}
