//! One side's clock. It redraws itself, so that the page does not redraw with every second.

use game::play::Clock;
use gloo::timers::callback::Timeout;
use rules::Side;
use texts::{Locale, Value};
use yew::prelude::*;

use crate::page::browser;

const LOW_SECONDS: u32 = 20;

#[derive(PartialEq, Properties)]
pub struct ClockFaceProps {
    pub clock: Clock,
    pub side: Side,
    pub language: Locale,
    pub label: AttrValue,
}

impl ClockFaceProps {
    fn is_running(&self) -> bool {
        self.clock.running() == Some(self.side)
    }
}

#[derive(Default)]
pub struct ClockFace {
    /// In milliseconds, as last read.
    left: u32,
    next_second: Option<Timeout>,
}

impl Component for ClockFace {
    type Message = ();
    type Properties = ClockFaceProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut face = Self::default();
        face.read(ctx);
        face
    }

    fn update(&mut self, ctx: &Context<Self>, (): ()) -> bool {
        self.read(ctx);
        true
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &ClockFaceProps) -> bool {
        self.read(ctx);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let seconds = self.left.div_ceil(1000);
        let [minutes, tens, units] = [seconds / 60, seconds % 60 / 10, seconds % 10]
            .map(|part| part.written(props.language));
        let class = classes!(
            "clock",
            props.is_running().then_some("running"),
            (seconds <= LOW_SECONDS).then_some("low")
        );
        html! {
            <span {class} role="timer" aria-label={&props.label}>
                { format!("{minutes}:{tens}{units}") }
            </span>
        }
    }
}

impl ClockFace {
    /// Reads the clock, and will again when it shows another second.
    fn read(&mut self, ctx: &Context<Self>) {
        let (props, link) = (ctx.props(), ctx.link().clone());
        self.left = props.clock.remaining(props.side, browser::now());
        let wait = self.left.saturating_sub(1) % 1000 + 1;
        self.next_second = (props.is_running() && self.left > 0)
            .then(|| Timeout::new(wait, move || link.send_message(())));
    }
}
