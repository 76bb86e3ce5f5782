//! The root component: the open screens, of which the last is the one in use.
//!
//! Each screen has a history entry that holds it and those under it. So Back closes one screen,
//! and Forward and a reload bring the screens back as they were.

use std::rc::Rc;

use engine::protocol::{decode, encode};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::ScreenProps;
use super::messages::{Inner, Message};
use crate::kit::bridge::{self, Reply, Request, Screen};
use crate::kit::build_files::{self, Part};
use crate::kit::trail::{self, Placing};

/// How long a step back may take before the screens close without it.
const PATIENCE_MS: u32 = 1000;

#[derive(Serialize, Deserialize)]
struct OpenScreen {
    key: u64,
    request: Request,
    inner: Option<Inner>,
    kept: Option<String>,
}

/// What happens once the browser has stepped back to the board.
enum Parting {
    Reply(Reply),
    Follow(String),
}

pub struct Shell {
    screens: Vec<OpenScreen>,
    /// The properties of each screen, which stay as they were when it was first shown.
    shown: Vec<ScreenProps>,
    unsaved: Rc<[String]>,
    parting: Option<(Parting, Timeout)>,
    /// While it runs, the screens wait for their catalogue.
    patience: Option<Timeout>,
    send: Callback<Message>,
    _listeners: [EventListener; 2],
}

impl Component for Shell {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let send = ctx.link().callback(|message| message);
        let (on_request, on_travel) = (send.clone(), send.clone());
        let mut shell = Self {
            screens: Vec::new(),
            shown: Vec::new(),
            unsaved: Rc::default(),
            parting: None,
            patience: None,
            send,
            _listeners: [
                bridge::serve(move |(request, unsaved)| {
                    on_request.emit(Message::Request(request, unsaved));
                }),
                EventListener::new(&window(), "popstate", move |_| {
                    on_travel.emit(Message::Travelled);
                }),
            ],
        };
        shell.show(screens_of_entry());
        shell
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Request(mut request, unsaved) => {
                (self.unsaved, self.screens) = (unsaved.into(), screens_of_entry());
                let inner = super::study::take_in_link(&mut request.screen);
                // A file that is dropped on Import takes that screen's place.
                let is_import = |request: &Request| matches!(request.screen, Screen::Import(_));
                let replaced =
                    self.screens.pop_if(|top| is_import(&top.request) && is_import(&request));
                self.open(request, inner, replaced.is_none());
            }
            Message::Open(request, inner) => self.open(request, inner, true),
            Message::Keep(key, state) => {
                if let Some(top) = self.screens.last_mut().filter(|top| top.key == key) {
                    top.kept = Some(state);
                    self.write_entry(false);
                }
                return false;
            }
            Message::Settings(change) => {
                if let Some((top, props)) = self.screens.last_mut().zip(self.shown.last_mut()) {
                    let settings = change.emit(top.request.settings);
                    top.request.settings = settings;
                    props.request = Rc::new(top.request.clone());
                    self.write_entry(false);
                    bridge::change_settings(settings);
                }
            }
            Message::Reply(Reply::Close) => self.go_back(1, Parting::Reply(Reply::Close)),
            Message::Reply(reply) => self.go_back(self.screens.len(), Parting::Reply(reply)),
            Message::Follow(link) => self.go_back(self.screens.len(), Parting::Follow(link)),
            Message::Travelled => self.show(screens_of_entry()),
            Message::LanguageNews => self.patience = None,
            Message::Stuck => {
                trail::set_screens(&[], &Placing::default());
                self.show(Vec::new());
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let screen = |props: &ScreenProps| {
            // Without its catalogue a screen is in English, whatever the page around it is in.
            let (lang, dir) = (!props.language().is_loaded()).then_some(("en", "ltr")).unzip();
            html! { <div key={props.serial} {lang} {dir}>{ super::screen(props.clone()) }</div> }
        };
        self.shown.iter().filter(|_| self.patience.is_none()).map(screen).collect()
    }
}

impl Shell {
    fn open(&mut self, request: Request, inner: Option<Inner>, is_new_entry: bool) {
        let last_key = self.shown.last().map_or(0, |props| props.serial);
        let key = (js_sys::Date::now() as u64).max(last_key + 1);
        let mut screens = std::mem::take(&mut self.screens);
        screens.push(OpenScreen { key, request, inner, kept: None });
        self.show(screens);
        self.write_entry(is_new_entry);
    }

    /// A second press does nothing while the first is on its way.
    fn go_back(&mut self, steps: usize, parting: Parting) {
        if self.parting.is_none() && !self.screens.is_empty() {
            let send = self.send.clone();
            let deadline = Timeout::new(PATIENCE_MS, move || send.emit(Message::Stuck));
            self.parting = Some((parting, deadline));
            let _ = history().go_with_delta(-(steps as i32));
        }
    }

    fn show(&mut self, screens: Vec<OpenScreen>) {
        let stay = self.shown.iter().zip(&screens).take_while(|(old, new)| old.serial == new.key);
        let (stay, had_screens) = (stay.count(), !self.shown.is_empty());
        self.shown.truncate(stay);
        self.shown.extend(screens[stay..].iter().map(|screen| ScreenProps {
            request: Rc::new(screen.request.clone()),
            inner: screen.inner.clone().map(Rc::new),
            serial: screen.key,
            kept: screen.kept.as_deref().map(Rc::from),
            unsaved: self.unsaved.clone(),
            shell: self.send.clone(),
        }));
        self.screens = screens;
        if let (0, Some(first)) = (stay, self.shown.first()) {
            let on_news = self.send.reform(|()| Message::LanguageNews);
            self.patience = build_files::load_texts(first.language(), Part::All, on_news);
        }
        let parting = self.parting.take().map(|(parting, _)| parting);
        if had_screens && self.screens.is_empty() {
            match parting {
                Some(Parting::Reply(reply)) => bridge::reply(&reply),
                Some(Parting::Follow(fragment)) => {
                    bridge::reply(&Reply::Close);
                    let _ = window().location().set_hash(&fragment);
                }
                None => bridge::reply(&Reply::Close),
            }
        }
    }

    /// A puzzle has an address of its own, so that copying it shares the puzzle.
    fn write_entry(&self, is_new_entry: bool) {
        let puzzle = self.screens.iter().find(|s| matches!(s.request.screen, Screen::Puzzles(_)));
        let fragment = puzzle.and_then(|screen| Some(format!("#puzzle={}", screen.kept.as_ref()?)));
        // Like the menu, these hold nothing of their own, and would show what no longer is.
        let top = self.screens.last().map(|screen| &screen.request.screen);
        let is_fleeting = matches!(
            top,
            Some(
                Screen::History
                    | Screen::Share
                    | Screen::Settings
                    | Screen::People
                    | Screen::Opponents(_)
            )
        );
        trail::set_screens(
            &encode(&self.screens),
            &Placing { fragment, is_new_entry, is_fleeting },
        );
    }
}

/// What another build wrote, and this one cannot read, counts as none.
fn screens_of_entry() -> Vec<OpenScreen> {
    let Some(bytes) = trail::screens() else { return Vec::new() };
    decode(&bytes.to_vec()).unwrap_or_else(|| {
        trail::set_screens(&[], &Placing::default());
        bridge::reply(&Reply::Close);
        Vec::new()
    })
}
