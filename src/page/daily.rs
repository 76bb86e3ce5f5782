//! The quiet card for today's puzzle.

use texts::{msg, plural};
use yew::prelude::*;

use super::context::{Card, Page};
use super::message::Message;
use crate::kit::bridge::Screen;
use crate::kit::document::today;
use crate::kit::icon::Icon;

pub fn card(page: &Page) -> Html {
    let (streak, words) =
        (page.person.streak_on(today()), plural!("Streak: {0} day", "Streak: {0} days"));
    let streak =
        if streak > 0 { words.with(page.settings.language, &[&streak]) } else { String::new() };
    let (picture, name) = (Icon::CALENDAR.view(), page.say(msg!("Daily puzzle")));
    let card = Card { class: "button daily-card", opens: None, picture, name, detail: &streak };
    page.card(card, Message::Screen(Screen::Puzzles(Some("daily".into()))))
}
