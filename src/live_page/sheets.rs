//! The dialogs of live play.

use game::live::{Device, Greeting, LONGEST_NAME, Reach, Room};
use game::play::link::LinkError;
use game::wording::notices;
use texts::{Locale, Text, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::bar;
use super::link_card::LinkCard;
use crate::kit::dialog::Dialog;
use crate::kit::trail;

#[derive(Clone, PartialEq)]
pub enum Sheet {
    Invite,
    Talk,
    ByLink,
    Joining,
    NoRelays,
    BrokenInvitation,
    BrokenTerms(LinkError),
}

pub enum Choice {
    Close,
    /// The name so far, as it is being typed.
    Name(String),
    Greet(Greeting),
}

pub struct Sheets<'a> {
    pub device: &'a Device,
    pub language: Locale,
    pub choose: Callback<Choice>,
}

impl Sheets<'_> {
    pub fn view(&self, sheet: &Sheet) -> Html {
        let room = self.device.room();
        let (title, body) = match sheet {
            Sheet::Invite => (msg!("Invite a friend"), room.map(|room| self.invite(room))),
            Sheet::Talk => (msg!("Greet"), room.map(|room| self.talk(room))),
            Sheet::ByLink => (msg!("Go on by link"), self.device.link().map(|link| self.by_link(&link))),
            Sheet::Joining => (msg!("Live game"), self.device.joining().map(|room| self.joining(room))),
            Sheet::NoRelays => (msg!("Live game"), Some(self.fault(self.say(msg!("This site is not set up for live play. In New game, choose two people and play by link.")).into()))),
            Sheet::BrokenInvitation => (msg!("Live game"), Some(self.fault(self.say(msg!("This invitation is cut short or mistyped. Ask your friend to send it again.")).into()))),
            Sheet::BrokenTerms(error) => (msg!("Live game"), Some(self.fault(notices::link_error(self.language, error)))),
        };
        let (language, on_close) = (self.language, self.choose.reform(|()| Choice::Close));
        html! { <Dialog key={self.say(title)} title={self.say(title)} class="share live-sheet" {language} {on_close}>{ body }</Dialog> }
    }

    fn say(&self, text: Text) -> &'static str {
        text.get(self.language)
    }

    fn fault(&self, words: String) -> Html {
        html! { <p class="notice bad" role="alert">{ words }</p> }
    }

    fn privacy(&self) -> Html {
        let words = msg!(
            "The game travels through relays, which see your internet address and when you play, but no names and no turns."
        );
        html! { <p class="muted live-privacy">{ self.say(words) }</p> }
    }

    fn name(&self, room: &Room) -> Option<Html> {
        let seat = room.seat.as_ref().filter(|seat| seat.may_rename())?;
        let oninput = self.choose.reform(|event: InputEvent| {
            Choice::Name(event.target_unchecked_into::<HtmlInputElement>().value())
        });
        let onsubmit = self.choose.reform(|event: SubmitEvent| {
            event.prevent_default();
            Choice::Close
        });
        Some(html! {
            <form {onsubmit}>
                <label class="field">
                    <span>{ self.say(msg!("Your name, if you like")) }</span>
                    <input type="text" dir="auto" autocomplete="nickname" maxlength={LONGEST_NAME.to_string()} ~defaultValue={seat.name().to_owned()} {oninput} />
                </label>
            </form>
        })
    }

    fn invite(&self, room: &Room) -> Html {
        let (class, state) = match self.device.reach() {
            Reach::Unreachable => ("notice warn", bar::UNREACHABLE),
            Reach::Connected => {
                ("notice live-waiting", msg!("Waiting for your friend to open the link."))
            }
            Reach::Idle | Reach::Connecting => ("notice live-waiting", msg!("Connecting…")),
        };
        html! {
            <>
                <p class="muted">{ self.say(msg!("The first to open this link plays. Anyone after that watches.")) }</p>
                <LinkCard url={bar::invitation(room)} language={self.language} />
                <p {class} role="status">{ self.say(state) }</p>
                { self.name(room) }
                { self.privacy() }
            </>
        }
    }

    fn talk(&self, room: &Room) -> Html {
        let button = |greeting| {
            html! {
                <button type="button" class="button" onclick={self.choose.reform(move |_| Choice::Greet(greeting))}>
                    <span aria-hidden="true">{ bar::emoji(greeting) }</span>{ self.say(bar::greeting(greeting)) }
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
        html! { <><p class="muted">{ self.say(words) }</p><LinkCard url={trail::address_of(link)} language={self.language} /></> }
    }

    fn joining(&self, room: &Room) -> Html {
        let (class, words) = match self.device.reach() {
            _ if room.is_newer => ("notice warn", bar::NEWER),
            Reach::Unreachable => ("notice warn", bar::UNREACHABLE),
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
