//! What each part of the page is drawn from.

use game::play::people::Person;
use game::play::{Notice, Preferences, Session};
use rules::{Point, Rules, Side};
use texts::{Locale, Text};
use yew::prelude::*;

use super::computer::Hint;
use super::message::Message;
use crate::kit::live_bridge::Bar;
use crate::kit::progress::Progress;

pub struct Page<'a> {
    pub session: &'a Session,
    pub notices: &'a [Notice],
    pub settings: Preferences,
    /// The chosen language, if its catalogue has not come.
    pub missing_language: Option<Locale>,
    pub hint: Option<&'a Hint>,
    pub progress: Option<Progress>,
    /// Whoever is playing at this device.
    pub person: &'a Person,
    /// The name of the one with whom they play here.
    pub friend: &'a str,
    pub live: &'a Bar,
    /// House rules other than these are pointed out.
    pub known_rules: Rules,
    /// On a small screen, the move list opens under the status.
    pub moves_open: bool,
    /// The board still shows the position before the last turn.
    pub replaying: bool,
    pub send: &'a Callback<Message>,
    pub on_point: &'a Callback<Point>,
}

impl Page<'_> {
    pub fn say(&self, text: Text) -> &'static str {
        text.get(self.settings.language)
    }

    /// Whether two people play at this device, and each has their own end of it.
    pub fn is_across(&self) -> bool {
        self.settings.across && self.session.is_shared()
    }

    /// Colours change in a match, and people who sit opposite each other stay where they are.
    pub fn near_side(&self) -> Side {
        let has_changed =
            self.session.series().is_some_and(|it| it.player_number(Side::White) == 2);
        let first = if self.is_across() && has_changed { Side::Black } else { Side::White };
        self.session.own_side().unwrap_or(first)
    }

    pub fn on_click(&self, message: Message) -> Callback<MouseEvent> {
        self.send.reform(move |_| message.clone())
    }

    pub fn button(&self, class: &'static str, label: Text, message: Message) -> Html {
        self.card(Card { class, name: self.say(label), ..Card::default() }, message)
    }

    pub fn card(
        &self,
        Card { class, opens, picture, name, detail }: Card,
        message: Message,
    ) -> Html {
        html! {
            <button type="button" {class} data-screen={opens} onclick={self.on_click(message)}>
                { picture }<span>{ name }</span>
                if !detail.is_empty() { { " " }<small dir="auto">{ detail }</small> }
            </button>
        }
    }
}

/// What a button shows.
#[derive(Default)]
pub struct Card<'a> {
    pub class: &'static str,
    /// The name of what it opens, which is the same in every language.
    pub opens: Option<&'static str>,
    pub picture: Html,
    pub name: &'a str,
    pub detail: &'a str,
}
