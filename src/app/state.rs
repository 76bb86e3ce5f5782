//! All that the page knows.

use std::rc::Rc;

use game::history::ladder::RatingChange;
use game::people::PersonId;
use game::storage;
use game::{Action, CurrentGame, Settings, Ticket};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use rules::{Point, Rules};
use texts::Locale;
use yew::Callback;

use super::address::Address;
use super::computer::Computer;
use super::language::Languages;
use super::listeners;
use super::message::Message;
use super::sound::Speaker;
use super::takeover::{self, Takeover};
use crate::IS_FULL;
use crate::browser::document;
use crate::browser::storage::{BrowserStore, has_spares};
use crate::browser::time::now;
use crate::live::Live;
use crate::screens::Services;
use crate::widgets::hooks::send_after;

/// What the table shows of storage besides the game, as it was last read.
pub struct Stored {
    /// For whom it was read.
    pub person: PersonId,
    /// Of the game in this state.
    pub rating_change: (Ticket, Option<RatingChange>),
    /// Counts the changes to storage, so that screens know when to read it again.
    pub revision: u32,
}

impl Stored {
    pub(super) fn read(current: &CurrentGame, revision: u32) -> Self {
        let rating_change = (current.session().ticket(), current.rating_change());
        Self { person: current.person().id, rating_change, revision }
    }
}

pub struct State {
    pub(super) current: CurrentGame,
    pub(super) address: Address,
    pub(super) store: Rc<BrowserStore>,
    pub(super) stored: Stored,
    /// As chosen. The language is shown once its catalogue has come.
    pub(super) settings: Settings,
    pub(super) languages: Languages,
    /// What the document was last given.
    pub(super) applied: Option<(Settings, String)>,
    pub(super) computer: Computer,
    /// It starts when a game or a link needs it.
    pub(super) live: Option<Live>,
    /// As the page opened, a stored live game could have news, or one has been deleted since. One
    /// that begins later in another tab is that tab's to follow.
    pub(super) had_live_games: bool,
    /// As the page opened, its tab held a study that storage had no room for.
    pub(super) had_spares: bool,
    pub(super) services: Rc<Services>,
    pub(super) takeover: Takeover,
    pub(super) speaker: Speaker,
    /// The rules that the person here has chosen, read or played by.
    pub(super) known_rules: Rules,
    pub(super) moves_open: bool,
    pub(super) layers_to_draw: usize,
    /// Whether a control has had the focus since the last drawing.
    pub(super) had_focus: bool,
    /// The selector of the control that had it in the first load.
    pub(super) handed_focus: Option<String>,
    pub(super) began_typing: bool,
    pub(super) flag_fall: Option<Timeout>,
    pub(super) replay: Option<Timeout>,
    pub(super) send: Callback<Message>,
    pub(super) on_point: Callback<Point>,
    _listeners: Vec<EventListener>,
}

impl State {
    pub fn new(send: &Callback<Message>) -> Self {
        let (store, handover) = (Rc::new(BrowserStore::open()), takeover::handed_over());
        let (is_takeover, handover) = (handover.is_some(), handover.unwrap_or_default());
        let current = CurrentGame::open(store.clone(), random(), now())
            .with_unsaved(&handover.unsaved_games, now());
        let language = document::languages().next().unwrap_or_default();
        let mut state = Self {
            stored: Stored::read(&current, 0),
            had_live_games: storage::has_live_games(&*store),
            had_spares: has_spares(),
            known_rules: current.session().game().rules(),
            current,
            address: Address::default(),
            store,
            settings: Settings { language, ..Settings::default() },
            languages: Languages::new(send.reform(Message::LanguageNews)),
            applied: None,
            computer: Computer::new(send.reform(|(job, news)| Message::Computer(job, news))),
            live: None,
            services: Rc::default(),
            takeover: Takeover::default(),
            speaker: Speaker::default(),
            moves_open: false,
            layers_to_draw: 0,
            had_focus: handover.focus.is_some(),
            handed_focus: handover.focus,
            began_typing: false,
            flag_fall: None,
            replay: None,
            send: send.clone(),
            on_point: send.reform(|point| Message::Act(Action::Click(point))),
            _listeners: listeners::attach(send),
        };
        state.load_settings();
        state.settings =
            Settings::read(&handover.settings, state.settings).unwrap_or(state.settings);
        state.follow_address();
        state.current.take_over(now());
        if let Some(ply) = handover.viewed_ply {
            state.current.apply(Action::View(ply), now());
        }
        let board = state.current.session().game().rules().board();
        if let Some(point) = handover.picked_up.and_then(|name| board.point(&name)) {
            state.current.apply(Action::Click(point), now());
        }
        if is_takeover {
            // The first load has waited for the catalogue already, and the board must not vanish meanwhile.
            send_after(send, 0, Message::LanguageNews(state.settings.language)).forget();
        }
        state.save_spares();
        state.keep_in_step(false);
        state.keep_screen_awake();
        state
    }

    /// The first load has none, and so needs none of its code.
    #[inline(always)]
    pub(super) fn live(&self) -> Option<&Live> {
        self.live.as_ref().filter(|_| IS_FULL)
    }

    pub(super) fn language(&self) -> Locale {
        self.languages.shown.unwrap_or(self.settings.language)
    }

    pub(super) fn shown_settings(&self) -> Option<Settings> {
        Some(Settings { language: self.languages.shown?, ..self.settings })
    }
}

/// It differs between tabs and visits.
pub fn random() -> u64 {
    (js_sys::Math::random() * u64::MAX as f64) as u64 ^ now()
}
