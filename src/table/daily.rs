//! The quiet card for today's puzzle.

use texts::{msg, plural};
use yew::prelude::*;

use crate::app::message::Message;
use crate::app::page::{Card, Page};
use crate::browser::time::today;
use crate::route::{Layer, Screen, Subject};
use crate::widgets::icon::Icon;

pub fn card(page: &Page) -> Html {
    let (streak, words) =
        (page.stored.puzzles.streak(today()), plural!("Streak: {0} day", "Streak: {0} days"));
    let streak =
        if streak > 0 { words.with(page.settings.language, &[&streak]) } else { String::new() };
    let (picture, name) = (Icon::CALENDAR.view(), page.say(msg!("Daily puzzle")));
    let card = Card { class: "button daily-card", picture, name, detail: &streak };
    page.card(card, Message::Open(Layer::of(Screen::Puzzles, Subject::Link("puzzle=daily".into()))))
}
