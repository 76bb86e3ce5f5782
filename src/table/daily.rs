//! The quiet card for today's puzzle.

use game::people::{PersonId, PersonalStore};
use game::puzzles::{Progress, Streak};
use game::storage::Store;
use js_sys::{Array, JSON, Reflect};
use texts::{msg, plural};
use wasm_bindgen::{JsCast, JsValue};
use yew::prelude::*;

use crate::app::message::Message;
use crate::app::page::{Card, Page};
use crate::browser::time::{lead_ms, today};
use crate::route::{Layer, Screen, Subject};
use crate::widgets::icon::Icon;

/// By the browser's reader of JSON, as the first load has none of its own.
pub fn read_streak(store: &dyn Store, person: PersonId) -> Option<Streak> {
    let progress = JSON::parse(&Progress::text(&PersonalStore::new(store, person))?).ok()?;
    let field = |name: &str| Reflect::get(&progress, &name.into()).ok();
    let day = |value: JsValue| Some(value.as_f64()? as u32);
    let days = field("days")?.dyn_into::<Array>().ok()?.iter().filter_map(day).collect();
    Some(Streak::new(days, field("spared").and_then(day), lead_ms() > 0.0))
}

pub fn card(page: &Page) -> Html {
    let (streak, words) =
        (page.stored.streak.length(today()), plural!("Streak: {0} day", "Streak: {0} days"));
    let streak =
        if streak > 0 { words.with(page.settings.language, &[&streak]) } else { String::new() };
    let (picture, name) = (Icon::CALENDAR.view(), page.say(msg!("Daily puzzle")));
    let card = Card { class: "button daily-card", picture, name, detail: &streak };
    page.card(card, Message::Open(Layer::of(Screen::Puzzles, Subject::Link("puzzle=daily".into()))))
}
