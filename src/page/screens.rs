//! Opening the screens that are loaded on demand.

use game::play::{Notice, Preferences, Tab};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::Callback;

use super::browser;
use super::message::Message;
use crate::kit::bridge::{self, Request, Screen};
use crate::kit::build_files;

pub struct Screens {
    /// Whether the extras are listening.
    pub ready: bool,
    /// Whether one covers the board.
    pub is_open: bool,
    wanted: Option<Screen>,
    send: Callback<Message>,
}

impl Screens {
    pub fn new(send: Callback<Message>) -> Self {
        Self { ready: false, is_open: false, wanted: None, send }
    }

    pub fn open(&mut self, screen: Screen) {
        self.wanted = Some(screen);
        self.load();
    }

    /// Whether one covers the board, or is about to.
    pub fn covers_board(&self) -> bool {
        self.ready && (self.is_open || self.wanted.is_some())
    }

    /// Whether a puzzle or a study is on its way. Until it comes, its link must stay in the address bar.
    pub fn awaits_link(&self) -> bool {
        !self.ready
            && matches!(self.wanted, Some(Screen::Puzzles(Some(_)) | Screen::Import(Some(_))))
    }

    /// Whether a screen is on its way.
    pub fn is_loading(&self) -> bool {
        self.wanted.is_some() && !self.ready
    }

    pub fn load(&self) {
        let send = self.send.clone();
        spawn_local(async move {
            if build_files::load_extras().await.is_err() {
                send.emit(Message::Notify(Notice::ScreenFailed));
            }
        });
    }

    /// Asks for the wanted screen, if the extras can hear it by now.
    pub fn deliver(&mut self, tab: &Tab, settings: Preferences) {
        if let Some(screen) = self.wanted.take_if(|_| self.ready) {
            let session = tab.session();
            let (current, ply) = (session.saved().clone(), session.shown_ply());
            bridge::request(&Request { screen, settings, current, ply }, &tab.unsaved());
            self.is_open = true;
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
