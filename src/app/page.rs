//! What each part of the page is drawn from.

use std::rc::Rc;

use game::people::{People, Person};
use game::storage::WithUnsaved;
use game::wording::players;
use game::{Notice, Session, Settings};
use rules::{Point, Rules, Side};
use texts::{Locale, Text, msg};
use yew::prelude::*;

use super::computer::Hint;
use super::message::Message;
use super::state::{State, Stored};
use crate::live::Live;
use crate::route::{Layer, Screen, Subject};
use crate::screens::Services;
use crate::widgets::icon::Icon;
use crate::widgets::progress::Progress;

pub struct Page<'a> {
    pub session: &'a Session,
    pub notices: &'a [Notice],
    pub settings: Settings,
    /// It is shown once its catalogue has come.
    pub chosen_language: Locale,
    /// The chosen language, if its catalogue has not come.
    pub missing_language: Option<Locale>,
    pub hint: Option<&'a Hint>,
    pub progress: Option<Progress>,
    pub people: &'a People,
    /// Whoever is playing in this tab.
    pub person: &'a Person,
    pub stored: &'a Stored,
    /// House rules other than these are pointed out.
    pub known_rules: Rules,
    /// On a small screen, the move list opens under the status.
    pub moves_open: bool,
    /// The board still shows the position before the last turn.
    pub replaying: bool,
    pub shows_threats: bool,
    pub send: &'a Callback<Message>,
    pub on_point: &'a Callback<Point>,
    state: &'a State,
}

impl<'a> Page<'a> {
    /// `None` until there is a language to draw it in.
    pub(super) fn of(state: &'a State) -> Option<Self> {
        Some(Self {
            session: state.current.session(),
            notices: state.current.notices(),
            settings: state.shown_settings()?,
            chosen_language: state.settings.language,
            missing_language: state.languages.missing,
            hint: state.computer.hint(),
            progress: state.computer.progress(),
            people: state.current.people(),
            person: state.current.person(),
            stored: &state.stored,
            known_rules: state.known_rules,
            moves_open: state.moves_open,
            replaying: state.replay.is_some(),
            shows_threats: state.current.shows_threats(),
            send: &state.send,
            on_point: &state.on_point,
            state,
        })
    }

    #[inline(always)]
    pub fn live(&self) -> Option<&'a Live> {
        self.state.live()
    }

    /// For screens, whose views do not read it either.
    pub fn store(&self) -> WithUnsaved {
        self.state.current.store()
    }

    pub fn services(&self) -> Rc<Services> {
        self.state.services.clone()
    }

    pub fn is_open(&self, screen: Screen) -> bool {
        self.state.drawn_layers().iter().any(|layer| layer.screen == screen)
    }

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
        self.session.seats().lone_side().unwrap_or(first)
    }

    /// Says who is playing, and leads to the others.
    pub fn person_button(&self) -> Html {
        let name = match self.people.are_told_apart() {
            true => players::person(self.settings.language, self.people, self.person),
            false => self.say(msg!("Who is playing?")).to_owned(),
        };
        let card = Card { class: "button", picture: Icon::PERSON.view(), name: &name, detail: "" };
        self.card(card, Message::open(Screen::People))
    }

    pub fn on_click(&self, message: Message) -> Callback<MouseEvent> {
        self.send.reform(move |_| message.clone())
    }

    pub fn button(&self, class: &'static str, label: Text, message: Message) -> Html {
        self.card(Card { class, name: self.say(label), ..Card::default() }, message)
    }

    pub fn card(&self, Card { class, picture, name, detail }: Card, message: Message) -> Html {
        let opens = opened_by(&message);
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
    pub picture: Html,
    pub name: &'a str,
    pub detail: &'a str,
}

/// The value of a button's `data-screen`. One that opens a certain puzzle is no way to them all.
pub fn opened_by(message: &Message) -> Option<&'static str> {
    if let Message::Open(layer) = message { opened_by_layer(layer) } else { None }
}

pub fn opened_by_layer(layer: &Layer) -> Option<&'static str> {
    (layer.subject == Subject::None).then(|| layer.screen.name())
}
