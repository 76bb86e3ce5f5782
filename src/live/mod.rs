//! Live play in the browser: it joins a [`Device`] to the board and to its relays' sockets.

mod buttons;
mod calls;
mod check;
mod greetings;
mod link_card;
mod seats;
mod sheets;
mod sockets;
mod status;

use std::rc::Rc;

use game::link::{self, LinkError};
use game::live::{Attention, Codec, Command, Device, Effect, Incoming, Invitation, Wish};
use game::people::PersonId;
use game::storage::Store;
use game::{Clock, Millis, Session};
use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use yew::Callback;

pub use self::check::RelayCheck;
use self::sockets::{Signal, Sockets};
use crate::browser::time::now;
use crate::route::{Layer, Route, Screen, Subject};
use crate::widgets::hooks::send_later;

const TICK_MS: u32 = 250;
/// A glance at another tab or app is no absence.
const GLANCE_MS: Millis = 10_000;
/// After this pause a name is sent as it stands, as the invitation may be opened at any moment.
const TYPING_PAUSE_MS: Millis = 1500;

#[derive(Clone)]
pub enum Message {
    Socket(usize, Signal),
    Wish(Wish),
    /// The name so far, as it is being typed.
    Name(String),
    /// The name's field has got the focus, or has lost it.
    Typing(bool),
    /// Under this name.
    Join(String),
    Open(Invitation),
    Reload,
    Tick,
    /// The page shows again, or the line is back.
    Wake,
    Leave,
    SiteTime(Option<Millis>),
}

/// What the app has to take in.
pub enum News {
    /// The board is to show this.
    Game(Box<Session>),
    /// A game that is not on the board has changed in storage.
    Stored,
}

/// What has come of a link that has `live=`.
enum Opening {
    Hosting,
    Joining,
    /// By a tap on Join.
    Joined,
    NoRelays,
    BrokenInvitation,
    BrokenTerms(LinkError),
}

pub struct Live {
    device: Device,
    codec: Codec,
    sockets: Sockets,
    /// With the key of the link's screen.
    opening: Option<(u64, Opening)>,
    /// With when it was typed.
    typed_name: Option<(String, Millis)>,
    is_typing: bool,
    is_leaving: bool,
    /// When the page last showed.
    shown_at: Millis,
    send: Callback<Message>,
    _ticks: Interval,
    _listeners: [EventListener; 4],
}

impl Live {
    pub fn new(store: Rc<dyn Store>, send: Callback<Message>) -> Self {
        let on = |name, message: fn() -> Message| {
            let send = send.clone();
            EventListener::new(&window(), name, move |_| send.emit(message()))
        };
        let on_tick = send.clone();
        let hear = send.reform(|(relay, signal)| Message::Socket(relay, signal));
        let sockets = Sockets::new(crate::browser::document::relays(), hear);
        Self {
            device: Device::new(store, sockets.count(), sockets::random(), now()),
            codec: Codec::new(sockets::random()),
            sockets,
            opening: None,
            typed_name: None,
            is_leaving: false,
            is_typing: false,
            shown_at: 0,
            _ticks: Interval::new(TICK_MS, move || on_tick.emit(Message::Tick)),
            _listeners: [
                on("online", || Message::Wake),
                on("pageshow", || Message::Wake),
                on("visibilitychange", || {
                    if document().hidden() { Message::Tick } else { Message::Wake }
                }),
                on("pagehide", || Message::Leave),
            ],
            send,
        }
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::Socket(relay, signal) => self.hear_socket(relay, signal),
            Message::Wish(wish) => {
                self.take_typed_name();
                self.device.wish(wish, now());
            }
            Message::Name(name) => self.typed_name = Some((name, now())),
            Message::Typing(is_typing) => self.is_typing = is_typing,
            Message::Join(name) => {
                self.typed_name = Some((name, 0));
                self.update(Message::Wish(Wish::Join));
                self.opening = self.opening.take().map(|(key, _)| (key, Opening::Joined));
            }
            Message::Open(invitation) => self.device.open(invitation, now()),
            Message::Reload => drop(window().location().reload()),
            Message::Wake => {
                self.is_leaving = false;
                self.device.wake();
            }
            Message::Leave => self.is_leaving = true,
            Message::SiteTime(Some(site)) => self.device.set_time(site, now()),
            Message::SiteTime(None) | Message::Tick => {}
        }
    }

    /// Call it after every change, and then [`Self::settle`].
    pub fn follow(&mut self, board: &Session, person: PersonId, route: &Route) -> Vec<News> {
        self.device.hear_person(person);
        self.device.hear_board(board, now());
        self.follow_link(route.layers.iter().find(|layer| layer.screen == Screen::Live));
        let top = route.top().map(|top| top.screen);
        self.is_typing &= top.is_some_and(Screen::is_of_live_play);
        let has_paused = |(_, at): &(String, Millis)| now().abs_diff(*at) >= TYPING_PAUSE_MS;
        if !self.is_typing
            || top == Some(Screen::Invite) && self.typed_name.as_ref().is_some_and(has_paused)
        {
            self.take_typed_name();
        }
        let attention = self.attention(top.is_some());
        let mut news = Vec::new();
        for effect in self.device.poll(attention, now()) {
            match effect {
                Effect::Relay(relay, command) => {
                    self.sockets.obey(relay, &command, &self.codec.write(&command))
                }
                Effect::Show(session) => news.push(News::Game(session)),
                Effect::Stored => news.push(News::Stored),
                Effect::AskTime => self.ask_time(),
            }
        }
        news
    }

    fn attention(&mut self, is_covered: bool) -> Attention {
        let is_hidden = document().hidden();
        if !is_hidden {
            self.shown_at = now();
        }
        if self.is_leaving || now().abs_diff(self.shown_at) >= GLANCE_MS {
            Attention::Away
        } else if is_hidden || is_covered {
            Attention::Near
        } else {
            Attention::Looking
        }
    }

    /// Those of the game on the board.
    pub fn clock(&self) -> Option<Clock> {
        self.device.clock()
    }

    pub fn needs_screen(&self) -> bool {
        self.device.needs_screen()
    }

    /// Whether a link's sheet has needed no tap.
    pub fn is_opening_untouched(&self) -> bool {
        !matches!(self.opening, Some((_, Opening::Joined)))
    }

    pub fn has_running_clock(&self) -> bool {
        self.device.has_running_clock()
    }

    fn ask_time(&self) {
        send_later(&self.send, async { Message::SiteTime(sockets::site_time().await) });
    }

    /// Hears what the board has made of the news. A new room's sheet becomes its invitation.
    pub fn settle(&mut self, board: &Session, route: &mut Route) {
        self.device.hear_board(board, now());
        if let Some((key, Opening::Hosting)) = self.opening
            && self.device.joining().is_none()
            && let Some(layer) = route.layers.iter_mut().find(|layer| layer.key == key)
        {
            *layer = Layer { key, ..Screen::Invite.into() };
        }
    }

    /// Whether one of its sheets has something to show.
    pub fn admits(&self, layer: &Layer) -> bool {
        let seat = self.device.room().and_then(|room| room.seat.as_ref());
        match layer.screen {
            Screen::Live => {
                !matches!(self.opening, Some((_, Opening::Joining | Opening::Joined)))
                    || self.device.joining().is_some()
            }
            Screen::Invite => seat.is_some_and(|seat| seat.is_waiting() || self.is_typing),
            Screen::Seat => self.device.room().is_some_and(|room| room.seat.is_none()),
            Screen::Calls => !self.device.calls().is_empty(),
            _ => seat.is_some(),
        }
    }

    fn follow_link(&mut self, layer: Option<&Layer>) {
        if self.opening.as_ref().map(|(key, _)| *key) == layer.map(|layer| layer.key) {
            return;
        }
        if self.opening.take().is_some() {
            self.device.give_up_joining();
        }
        if let Some(layer) = layer {
            let fragment = if let Subject::Link(fragment) = &layer.subject { fragment } else { "" };
            self.opening = Some((layer.key, self.open(fragment)));
        }
    }

    fn open(&mut self, fragment: &str) -> Opening {
        let value = link::read(fragment).live.unwrap_or_default();
        match Invitation::parse(&value) {
            _ if self.sockets.count() == 0 => Opening::NoRelays,
            Some(invitation) => {
                self.device.open(invitation, now());
                Opening::Joining
            }
            None if value.eq_ignore_ascii_case("new") => self
                .device
                .host(fragment, now())
                .map_or_else(Opening::BrokenTerms, |()| Opening::Hosting),
            None => Opening::BrokenInvitation,
        }
    }

    fn take_typed_name(&mut self) {
        if let Some((name, _)) = self.typed_name.take() {
            self.device.wish(Wish::Name(name), now());
        }
    }

    fn hear_socket(&mut self, relay: usize, signal: Signal) {
        let incoming = match signal {
            Signal::Opened => Incoming::Opened,
            Signal::Closed => {
                self.sockets.obey(relay, &Command::Disconnect, &[]);
                Incoming::Closed
            }
            Signal::Frame(frame) if self.device.admits_frame(relay, now()) => {
                self.codec.read(&frame)
            }
            Signal::Frame(_) => return,
        };
        self.device.hear(relay, incoming, now());
    }
}
