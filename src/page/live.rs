//! The page's side of live play, which loads when a game or a link needs it.

use game::play::{GameId, Notice, Tab};
use texts::Locale;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::message::Message;
use crate::kit::build_files;
use crate::kit::live_bridge::{self, Bar, Errand, ToLive};

#[derive(Default)]
pub struct LivePlay {
    /// A stored game may have news, though it is not on the board.
    pub is_wanted: bool,
    pub has_asked_to_load: bool,
    pub is_ready: bool,
    /// The game that stays on the board until a link's live game takes its place.
    pub stand_in: Option<GameId>,
    pub errand: Option<Errand>,
    pub bar: Bar,
    /// The game and the language, as it last told them.
    told: (String, Locale),
}

impl LivePlay {
    pub fn open(&mut self, fragment: String, tab: &Tab) {
        (self.errand, self.stand_in) =
            (Some(Errand::Open(fragment)), Some(tab.session().saved().id));
    }

    /// Whether the player waits for its code.
    pub fn is_loading(&self, tab: &Tab) -> bool {
        !self.is_ready && (self.stand_in.is_some() || tab.session().has_room())
    }

    pub fn follow(&mut self, tab: &Tab, language: Locale, send: &Callback<Message>) {
        if self.stand_in.take_if(|id| *id != tab.session().saved().id).is_some() {
            self.errand = None;
        }
        if self.is_ready {
            let told = (tab.stored(), language);
            if self.errand.is_some() || self.told != told {
                live_bridge::tell_live(&ToLive {
                    board: told.0.clone(),
                    language,
                    errand: self.errand.take(),
                });
                self.told = told;
            }
        } else if (self.is_wanted || self.is_loading(tab))
            && !std::mem::replace(&mut self.has_asked_to_load, true)
        {
            let send = send.clone();
            build_files::prefetch_texts(language);
            spawn_local(async move {
                if build_files::load_program("live").await.is_err() {
                    send.emit(Message::Notify(Notice::ScreenFailed));
                }
            });
        }
    }
}
