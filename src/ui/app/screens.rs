//! Opening the screens that are loaded on demand.

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::Callback;

use super::Message;
use crate::offline;
use crate::play::{Notice, Session, Settings};
use crate::ui::bridge::{self, Request, Screen};
use crate::ui::browser;

pub struct Screens {
    /// Whether the extras are listening.
    pub ready: bool,
    wanted: Option<Screen>,
    send: Callback<Message>,
}

impl Screens {
    pub fn new(send: Callback<Message>) -> Self {
        Self { ready: false, wanted: None, send }
    }

    pub fn open(&mut self, screen: Screen) {
        self.wanted = Some(screen);
        self.load();
    }

    /// Whether a screen is on its way.
    pub fn is_loading(&self) -> bool {
        self.wanted.is_some() && !self.ready
    }

    pub fn load(&self) {
        let send = self.send.clone();
        spawn_local(async move {
            if offline::load_extras().await.is_err() {
                send.emit(Message::Notify(Notice::ScreenFailed));
            }
        });
    }

    /// Asks for the wanted screen, if the extras can hear it by now.
    pub fn deliver(&mut self, session: &Session, settings: Settings) {
        if let Some(screen) = self.wanted.take_if(|_| self.ready) {
            let (current, ply) = (session.saved().clone(), session.shown_ply());
            bridge::request(&Request { screen, settings, current, ply });
        }
    }

    pub fn import(&self, file: File) {
        let send = self.send.clone();
        spawn_local(async move {
            send.emit(match browser::read_record(file).await {
                Some(bytes) => Message::Screen(Screen::Import(Some(bytes))),
                None => Message::Notify(Notice::FileUnreadable),
            });
        });
    }
}
