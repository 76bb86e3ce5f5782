//! The dialogs of live play.

use game::link;
use game::live::{Device, Greeting, LONGEST_NAME, Reach, Room, Wish};
use game::wording::notices;
use texts::{Locale, Text, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::link_card::LinkCard;
use super::{Live, Message, Opening, calls, greetings, status};
use crate::app::message::{Exit, Message as AppMessage};
use crate::app::page::Page;
use crate::browser::history;
use crate::route::{Layer, Screen};
use crate::widgets::dialog::Dialog;

impl Live {
    pub fn sheet(&self, layer: &Layer, page: &Page) -> Html {
        let (language, key) = (page.settings.language, layer.key);
        let on_close = page.send.reform(move |()| AppMessage::Close(key));
        let usual_name = Some(self.device.name()).filter(|name| !name.is_empty());
        let sheets = Sheets {
            device: &self.device,
            language,
            usual_name: usual_name.unwrap_or(&page.person.name),
            send: &self.send,
            on_close: &on_close,
        };
        let room = self.device.room();
        let (title, body) = match layer.screen {
            Screen::Invite => (msg!("Invite a friend"), room.map(|room| sheets.invite(room, page))),
            Screen::Seat => (status::MY_GAME, room.map(|room| sheets.seat(room))),
            Screen::Calls => (calls::TITLE, Some(sheets.calls(page))),
            Screen::Greet => (msg!("Greet"), room.map(|room| sheets.talk(room))),
            Screen::ByLink => (
                msg!("Go on by link"),
                Some(sheets.by_link(&link::game(&page.people.conceal(page.session.saved())))),
            ),
            _ => (msg!("Live game"), self.opening.as_ref().and_then(|(_, it)| sheets.opening(it))),
        };
        html! { <Dialog title={page.say(title)} class="share live-sheet" {language} {on_close}>{ body }</Dialog> }
    }
}

pub(super) struct Sheets<'a> {
    pub device: &'a Device,
    pub language: Locale,
    /// What Join suggests, which is sent only with the tap.
    pub usual_name: &'a str,
    pub send: &'a Callback<Message>,
    on_close: &'a Callback<()>,
}

impl Sheets<'_> {
    fn opening(&self, opening: &Opening) -> Option<Html> {
        let fault = match opening {
            Opening::Hosting | Opening::Joining | Opening::Joined => return self.device.joining().map(|room| self.joining(room)),
            Opening::NoRelays => self.say(msg!("This site is not set up for live play. In New game, choose two people and play by link.")).into(),
            Opening::BrokenInvitation => self.say(msg!("This invitation is cut short or mistyped. Ask your friend to send it again.")).into(),
            Opening::BrokenTerms(error) => notices::link_error(self.language, error),
        };
        Some(html! { <p class="notice bad" role="alert">{ fault }</p> })
    }

    pub fn say(&self, text: Text) -> &'static str {
        text.get(self.language)
    }

    pub fn send_and_close<E>(&self, message: Message) -> Callback<E> {
        let (send, on_close) = (self.send.clone(), self.on_close.clone());
        Callback::from(move |_| {
            send.emit(message.clone());
            on_close.emit(());
        })
    }

    pub fn privacy(&self) -> Html {
        let words = msg!(
            "The game travels through relays, which see your internet address and when you play, but no names and no turns."
        );
        html! { <p class="muted live-privacy">{ self.say(words) }</p> }
    }

    pub fn name_field(&self, name: &str) -> Html {
        let oninput = self.send.reform(|event: InputEvent| {
            Message::Name(event.target_unchecked_into::<HtmlInputElement>().value())
        });
        let [onfocus, onblur] =
            [true, false].map(|is_in| self.send.reform(move |_| Message::Typing(is_in)));
        html! {
            <label class="field">
                <span>{ self.say(msg!("Your name, if you like")) }</span>
                <input type="text" dir="auto" autocomplete="nickname" maxlength={LONGEST_NAME.to_string()} ~defaultValue={name.to_owned()} {oninput} {onfocus} {onblur} />
            </label>
        }
    }

    fn name(&self, room: &Room) -> Html {
        let onsubmit = self.on_close.reform(|event: SubmitEvent| event.prevent_default());
        html! {
            if let Some(seat) = room.seat.as_ref().filter(|seat| seat.may_rename()) {
                <form {onsubmit}>{ self.name_field(seat.name()) }</form>
            }
        }
    }

    fn invite(&self, room: &Room, page: &Page) -> Html {
        let (class, state) = match self.device.reach() {
            _ if room.seat.as_ref().is_some_and(|seat| !seat.is_waiting()) => {
                ("notice good live-waiting", msg!("Your friend is here"))
            }
            Reach::Unreachable => ("notice warn", status::UNREACHABLE),
            Reach::Connected => ("notice live-waiting", status::WAITING),
            Reach::Idle | Reach::Connecting => ("notice live-waiting", msg!("Connecting…")),
        };
        html! {
            <>
                { self.name(room) }
                <LinkCard url={status::invitation(room)} language={self.language} />
                <p {class} role="status">{ self.say(state) }</p>
                <p class="muted live-privacy">{ self.say(msg!("The first to press Join plays. Anyone after that watches.")) }</p>
                { self.privacy() }
                if page.session.is_unused_invitation() {
                    { page.button("button quiet", status::WITHDRAW, AppMessage::Exit(Exit::Withdraw)) }
                }
            </>
        }
    }

    fn talk(&self, room: &Room) -> Html {
        let button = |greeting| {
            let onclick = self.send_and_close(Message::Wish(Wish::Greet(greeting)));
            html! {
                <button type="button" class="button" {onclick}>
                    <span aria-hidden="true">{ greetings::emoji(greeting) }</span>{ self.say(greetings::words(greeting)) }
                </button>
            }
        };
        html! {
            <>
                <div class="live-greetings">{ for Greeting::ALL.map(button) }</div>
                { self.name(room) }
                { self.privacy() }
            </>
        }
    }

    fn by_link(&self, link: &str) -> Html {
        let words = msg!(
            "Send this link to your friend. It holds the game so far, and they answer with theirs. Live play takes over again when it can."
        );
        html! { <><p class="muted">{ self.say(words) }</p><LinkCard url={history::address_of(link)} language={self.language} /></> }
    }

    fn joining(&self, room: &Room) -> Html {
        if let Some(offer) = room.offer() {
            return self.offer(&offer);
        }
        let (class, words) = match self.device.reach() {
            _ if room.is_withdrawn() => ("notice warn", status::WITHDRAWN),
            _ if room.is_newer => ("notice warn", status::NEWER),
            Reach::Unreachable => ("notice warn", status::UNREACHABLE),
            _ if self.device.is_joining_overdue() => (
                "notice warn",
                msg!(
                    "The game has not been found yet. Ask your friend to open it on their device. The page keeps looking."
                ),
            ),
            _ => ("notice live-waiting", msg!("Connecting…")),
        };
        html! { <><p {class} role="status">{ self.say(words) }</p>{ self.privacy() }</> }
    }
}
