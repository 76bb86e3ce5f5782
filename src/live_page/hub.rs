//! The root component. It passes what the page and the sockets say to the device, and carries out
//! what that asks for.

use std::rc::Rc;

use game::live::{Codec, Command, Device, Effect, Incoming, Invitation, Seat, Wish};
use game::play::{Millis, link};
use gloo::events::EventListener;
use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::{document, window};
use texts::Locale;
use yew::prelude::*;

use super::bar::{self, Button};
use super::sheets::{Choice, Sheet, Sheets};
use super::sockets::{self, Signal, Sockets};
use crate::kit::build_files::{self, Part};
use crate::kit::focus;
use crate::kit::live_bridge::{self, Bar, Errand, FromLive, ToLive};
use crate::kit::storage::{self, BrowserStore};

const TICK_MS: u32 = 250;

pub enum Message {
    Page(ToLive),
    Socket(usize, Signal),
    Choose(Choice),
    Tick,
    /// The page shows again, or the line is back.
    Wake,
    Leave,
    SiteTime(Option<Millis>),
    LanguageNews,
}

pub struct Hub {
    device: Device,
    codec: Codec,
    sockets: Sockets,
    /// `None` until the page has spoken.
    language: Option<Locale>,
    /// While it runs, nothing is said, since the catalogue is on its way.
    patience: Option<Timeout>,
    sheet: Option<Sheet>,
    had_focus: bool,
    typed_name: Option<String>,
    /// As the page last got it.
    bar: Bar,
    is_leaving: bool,
    _ticks: Interval,
    _listeners: [EventListener; 5],
}

fn now() -> Millis {
    js_sys::Date::now() as Millis
}

impl Component for Hub {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let send = ctx.link().callback(|message| message);
        let on = |name, message: fn() -> Message| {
            let send = send.clone();
            EventListener::new(&window(), name, move |_| send.emit(message()))
        };
        let (on_page, on_tick) = (send.clone(), send.clone());
        let sockets = Sockets::new(send.reform(|(relay, signal)| Message::Socket(relay, signal)));
        let hub = Self {
            device: Device::new(
                Rc::new(BrowserStore::open()),
                sockets.count(),
                sockets::random(),
                now(),
            ),
            codec: Codec::new(sockets::random()),
            sockets,
            language: None,
            patience: None,
            sheet: None,
            had_focus: false,
            typed_name: None,
            bar: Bar::default(),
            is_leaving: false,
            _ticks: Interval::new(TICK_MS, move || on_tick.emit(Message::Tick)),
            _listeners: [
                live_bridge::on_page(move |message| on_page.emit(Message::Page(message))),
                on("online", || Message::Wake),
                on("pageshow", || Message::Wake),
                on("visibilitychange", || {
                    if document().hidden() { Message::Tick } else { Message::Wake }
                }),
                on("pagehide", || Message::Leave),
            ],
        };
        live_bridge::tell_page(&FromLive::Ready);
        hub
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let had_sheet = self.sheet.is_some();
        match message {
            Message::Page(ToLive { board, language, errand }) => {
                if self.language.replace(language) != Some(language) {
                    let on_news = ctx.link().callback(|()| Message::LanguageNews);
                    self.patience = build_files::load_texts(language, Part::All, on_news);
                }
                self.device.hear_board(&board, now());
                errand.into_iter().for_each(|errand| self.run(errand));
            }
            Message::Socket(relay, signal) => self.hear_socket(relay, signal),
            Message::Choose(Choice::Name(name)) => self.typed_name = Some(name),
            Message::Choose(Choice::Greet(greeting)) => {
                self.close_sheet();
                self.device.wish(Wish::Greet(greeting), now());
            }
            Message::Choose(Choice::Close) => self.close_sheet(),
            Message::Tick => {}
            Message::Wake => {
                self.is_leaving = false;
                self.device.wake();
            }
            Message::Leave => self.is_leaving = true,
            Message::SiteTime(time) => {
                time.into_iter().for_each(|time| self.device.set_time(time, now()))
            }
            Message::LanguageNews => self.patience = None,
        }
        // Until it knows what the board has, it would take that game for one that is off the board.
        if self.language.is_some() {
            self.keep_in_step(ctx);
        }
        self.sheet.is_some() || had_sheet
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (Some(sheet), Some(language)) = (&self.sheet, self.spoken()) else {
            return Html::default();
        };
        Sheets { device: &self.device, language, choose: ctx.link().callback(Message::Choose) }
            .view(sheet)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::replace(&mut self.had_focus, self.sheet.is_some()) && !focus::has_focus() {
            focus::focus_board();
        }
    }
}

impl Hub {
    /// English stands in for a catalogue that has not come.
    fn spoken(&self) -> Option<Locale> {
        let language = self.language.filter(|_| self.patience.is_none())?;
        Some(if language.is_loaded() { language } else { Locale::ENGLISH })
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

    fn run(&mut self, errand: Errand) {
        match errand {
            Errand::Open(fragment) => self.open(fragment.trim_start_matches('#')),
            Errand::Takeback => self.device.wish(Wish::Takeback, now()),
            Errand::Press(number) => Button::ALL
                .get(usize::from(number))
                .into_iter()
                .for_each(|&button| self.press(button)),
        }
    }

    fn open(&mut self, fragment: &str) {
        let value = link::read(fragment).live.unwrap_or_default();
        self.sheet = Some(match Invitation::parse(&value) {
            _ if self.sockets.count() == 0 => Sheet::NoRelays,
            Some(invitation) => {
                self.device.join(invitation, now());
                Sheet::Joining
            }
            None if value.eq_ignore_ascii_case("new") => self
                .device
                .host(fragment, now())
                .map_or_else(Sheet::BrokenTerms, |()| Sheet::Invite),
            None => Sheet::BrokenInvitation,
        });
    }

    fn press(&mut self, button: Button) {
        match button {
            Button::Invite => self.sheet = Some(Sheet::Invite),
            Button::Talk => self.sheet = Some(Sheet::Talk),
            Button::ByLink => self.sheet = Some(Sheet::ByLink),
            Button::Allow | Button::Refuse => {
                self.device.wish(Wish::AnswerTakeback(button == Button::Allow), now())
            }
            Button::Claim => self.device.wish(Wish::ClaimTime, now()),
            Button::Next => self.device.wish(Wish::Next, now()),
            Button::Reload => drop(window().location().reload()),
            Button::OpenOther => {
                let other = self.device.awaiting().next().map(|room| room.invitation);
                other.into_iter().for_each(|invitation| self.device.join(invitation, now()));
            }
        }
    }

    fn close_sheet(&mut self) {
        if let Some(name) = self.typed_name.take() {
            self.device.wish(Wish::Name(name), now());
        }
        if !matches!(self.sheet.take(), None | Some(Sheet::Invite | Sheet::Talk | Sheet::ByLink)) {
            self.device.give_up_joining();
            live_bridge::tell_page(&FromLive::GaveUp);
        }
    }

    fn keep_in_step(&mut self, ctx: &Context<Self>) {
        for effect in self.device.poll(self.is_leaving, now()) {
            match effect {
                Effect::Relay(relay, command) => {
                    self.sockets.obey(relay, &command, &self.codec.write(&command))
                }
                Effect::Show(stored) => live_bridge::tell_page(&FromLive::Show(stored)),
                Effect::Stored => storage::announce_change(),
                Effect::AskTime => {
                    ctx.link().send_future(async { Message::SiteTime(sockets::site_time().await) })
                }
            }
        }
        let seat = self.device.room().and_then(|room| room.seat.as_ref());
        match self.sheet {
            // Nobody has touched this sheet, so there is no focus to hand on.
            Some(Sheet::Joining) if self.device.joining().is_none() => {
                (self.sheet, self.had_focus) = (None, false)
            }
            Some(Sheet::Invite) if !seat.is_some_and(Seat::is_waiting) => self.close_sheet(),
            Some(Sheet::Talk | Sheet::ByLink) if seat.is_none() => self.sheet = None,
            _ => {}
        }
        let Some(language) = self.spoken() else { return };
        let (bar, title) =
            (bar::view(&self.device, language, now()), bar::title(&self.device, language));
        if document().title() != title {
            document().set_title(&title);
        }
        if self.bar != bar {
            live_bridge::tell_page(&FromLive::Bar(bar.clone()));
            self.bar = bar;
        }
    }
}
