//! All that the page knows. A message changes it, and it then brings the worker, the clocks, live
//! play and the address into step.

use std::rc::Rc;

use game::input::TurnInput;
use game::people::Person;
use game::puzzles::Progress;
use game::storage::{self, Store};
use game::{Action, CurrentGame, Notice, Session, Settings};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use record::MAX_RECORD_BYTES;
use rules::{Point, Rules};
use texts::Locale;
use yew::Callback;

use super::address::Address;
use super::computer::{Computer, Effect};
use super::language::Languages;
use super::listeners;
use super::message::{Message, Setting};
use super::sound::{Sound, Speaker};
use super::takeover::{self, Takeover};
use crate::IS_FULL;
use crate::browser::storage::{BrowserStore, ask_to_persist};
use crate::browser::time::{self, now};
use crate::browser::{boot, document, files, focus};
use crate::live::{self, Live};
use crate::route::{Layer, Screen, Subject};
use crate::screens::Services;
use crate::widgets::hooks::{send_after, send_later};

/// What the table shows of storage besides the game, as it was last read.
pub struct Stored {
    /// Whoever is playing at this device.
    pub person: Person,
    /// The name of the one with whom they play here.
    pub friend: String,
    pub puzzles: Progress,
    /// A live game may have news, though it is not on the board.
    has_live_games: bool,
    /// Counts the changes to storage, so that screens know when to read it again.
    pub revision: u32,
}

impl Stored {
    fn read(current: &CurrentGame, store: &dyn Store, revision: u32) -> Self {
        let person = current.person();
        Self {
            friend: current.friend(&person),
            puzzles: Progress::of(store, person.id, time::lead_ms() > 0.0),
            has_live_games: storage::has_live_games(store),
            person,
            revision,
        }
    }
}

pub struct State {
    pub(super) current: CurrentGame,
    pub(super) address: Address,
    store: Rc<BrowserStore>,
    pub(super) stored: Stored,
    /// As chosen. The language is shown once its catalogue has come.
    pub(super) settings: Settings,
    pub(super) languages: Languages,
    /// What the document was last given.
    applied: Option<(Settings, String)>,
    pub(super) computer: Computer,
    /// It starts when a game or a link needs it.
    live: Option<Live>,
    pub(super) services: Rc<Services>,
    pub(super) takeover: Takeover,
    speaker: Speaker,
    /// The rules that the person here has chosen, or has been told of.
    pub(super) known_rules: Rules,
    pub(super) moves_open: bool,
    pub(super) layers_to_draw: usize,
    /// Whether a control has had the focus since the last drawing.
    pub(super) had_focus: bool,
    /// The selector of the control that had it in the first load.
    pub(super) handed_focus: Option<String>,
    pub(super) began_typing: bool,
    has_asked_to_persist: bool,
    flag_fall: Option<Timeout>,
    pub(super) replay: Option<Timeout>,
    pub(super) send: Callback<Message>,
    pub(super) on_point: Callback<Point>,
    _listeners: Vec<EventListener>,
}

impl State {
    pub fn new(send: &Callback<Message>) -> Self {
        let (store, handover) = (Rc::new(BrowserStore::open()), takeover::handed_over());
        let current = CurrentGame::open(store.clone(), random(), now())
            .with_unsaved(&handover.unsaved_games, now());
        let language = document::languages().next().unwrap_or_default();
        let mut state = Self {
            stored: Stored::read(&current, &*store, 0),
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
            has_asked_to_persist: false,
            flag_fall: None,
            replay: None,
            send: send.clone(),
            on_point: send.reform(|point| Message::Act(Action::Click(point))),
            _listeners: listeners::attach(send),
        };
        state.load_settings();
        // SETTINGS        state.settings = Settings::read(&handover.settings, state.settings).unwrap_or(state.settings);
        state.follow_address();
        state.current.take_over(now());
        if let Some(ply) = handover.viewed_ply {
            state.current.apply(Action::View(ply), now());
        }
        state.keep_in_step(false);
        state
    }

    pub fn update(&mut self, message: Message) {
        self.had_focus |= focus::has_focus();
        let is_pause = matches!(message, Message::Idle | Message::FullBuild(..));
        self.handle(message);
        self.keep_in_step(is_pause);
    }

    /// The first load has none, and so needs none of its code.
    #[inline(always)]
    pub(super) fn live(&self) -> Option<&Live> {
        self.live.as_ref().filter(|_| IS_FULL)
    }

    fn handle(&mut self, message: Message) {
        match message {
            Message::Act(action) => self.act(action),
            Message::NextGame => self.current.next_game(now()),
            Message::TryLevel(level) => self.current.try_level(level, now()),
            Message::Branch => self.current.branch(now()),
            Message::Hint => {
                self.moves_open = false;
                self.current.dismiss(&Notice::HintFailed);
                self.computer.next_hint_step(self.current.session());
            }
            Message::Computer(job, news) => match self.computer.hear(job, news) {
                Some(Effect::Act(action)) => self.act(action),
                Some(Effect::Notify(notice)) => self.current.notify(notice),
                None => {}
            },
            Message::Live(message) => self.tell_live(message),
            Message::ToggleMoves => self.moves_open = !self.moves_open,
            Message::BeganTyping => {
                self.moves_open = true;
                self.began_typing = true;
            }
            Message::ReplayOver => self.replay = None,

            Message::Open(layer) => self.open(layer),
            Message::Keep(key, state) => self.keep(key, state),
            Message::Close(key) => self.close(key),
            Message::Exit(exit) => self.exit(exit),
            Message::AddressChanged => self.follow_address(),
            Message::Stuck => self.give_up_stepping_back(),
            Message::DrawNextLayer => {
                self.layers_to_draw = self.address.route.layers.len().min(self.layers_to_draw + 1);
            }
            Message::Dropped(file) => send_later(&self.send, async move {
                match files::read(&file, MAX_RECORD_BYTES).await {
                    Some(bytes) => Message::Open(Layer::of(Screen::Import, Subject::File(bytes))),
                    None => Message::Notify(Notice::FileUnreadable),
                }
            }),

            Message::Set(setting) => self.set(setting),
            Message::ReloadSettings => self.load_settings(),
            Message::LanguageNews(language) => self.languages.hear(language),
            Message::StoreChanged => self.read_storage(),

            Message::Notify(notice) => self.current.notify(notice),
            Message::Dismiss(notice) => self.dismiss(&notice),
            Message::DismissLanguage => self.languages.missing = None,
            Message::DismissRules => self.known_rules = self.current.session().game().rules(),

            Message::FullBuild(language, has_come) => {
                if self.takeover.hear(language, has_come) {
                    let _ = boot::notice_update();
                    self.current.notify(Notice::ScreenFailed);
                }
            }
            Message::RetryFullBuild => self.retry_full_build(),
            Message::Idle => {
                self.takeover.idle = None;
                if !self.computer.is_busy() {
                    self.takeover.download(self.language(), &self.send);
                }
            }
            Message::Gesture if self.settings.sound => self.speaker.wake(),
            Message::Gesture => {}
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let session = self.current.session();
        let (before, is_tick) = (session.ticket(), action == Action::Tick);
        let was_capturing = matches!(session.input(), TurnInput::Capturing(_));
        if action == Action::Undo && session.may_ask_takeback() && !session.can_undo() {
            self.tell_live(live::Message::Wish(game::live::Wish::Takeback));
        }
        if !is_tick {
            self.replay = None;
        }
        self.current.apply(action, now());
        let session = self.current.session();
        if session.ticket() != before {
            self.note_change();
        } else if matches!(session.input(), TurnInput::Capturing(_)) && !was_capturing {
            self.play(Sound::Mill);
        } else if session.remark().is_some() && !is_tick {
            self.play(Sound::Refusal);
        }
    }

    /// The game has gone forward or back.
    fn note_change(&mut self) {
        self.moves_open &= self.current.session().outcome().is_none();
        self.play(Sound::of_change(self.current.session()));
    }

    fn play(&mut self, sound: Sound) {
        if self.settings.sound {
            self.speaker.play(sound);
        }
    }

    fn read_storage(&mut self) {
        self.current.catch_up(now());
        self.stored =
            Stored::read(&self.current, &*self.store, self.stored.revision.wrapping_add(1));
    }

    fn load_settings(&mut self) {
        match Settings::load(&*self.store, self.settings) {
            Ok(settings) => self.settings = settings,
            Err(cause) => self.current.notify(Notice::Unreadable(cause)),
        }
    }

    fn set(&mut self, setting: Setting) {
        setting.apply(&mut self.settings);
        if let Setting::Language(language) = setting {
            self.languages.fetch(language);
        }
        if self.settings.save(&*self.store).is_err() {
            self.current.notify(Notice::CannotSave);
        }
    }

    fn language(&self) -> Locale {
        self.languages.shown.unwrap_or(self.settings.language)
    }

    pub(super) fn shown_settings(&self) -> Option<Settings> {
        Some(Settings { language: self.languages.shown?, ..self.settings })
    }

    pub(super) fn retry_full_build(&mut self) {
        self.takeover.has_failed = false;
        self.current.dismiss(&Notice::ScreenFailed);
    }

    /// `is_pause` says that no tap is half done, unless a finger is down.
    fn keep_in_step(&mut self, is_pause: bool) {
        self.languages.follow(self.settings.language);
        if IS_FULL {
            self.follow_live();
        } else {
            let is_wanted = self.wants_screens() || self.wants_live();
            let may_interrupt = self.wants_screens() || is_pause && !document::is_pressed();
            self.takeover.follow(is_wanted, may_interrupt, self.language(), &self.send);
        }
        self.follow_game();
        self.computer.follow(self.current.session());
        self.follow_clocks();
        self.follow_document();
    }

    fn follow_clocks(&mut self) {
        let session = self.current.session();
        let is_computers =
            session.mover().is_some_and(|side| !session.saved().players[side].is_human());
        // A person cannot use their time while the board is covered, nor the computer while it loads.
        let is_held = self.languages.shown.is_none()
            || self.address.route.layers.first().is_some_and(|it| IS_FULL || it.screen.is_sheet())
            || is_computers && !self.computer.is_searching();
        self.current.hold_clocks(is_held, now());
        let session = self.current.session();
        // The flags of a live game are not the page's to call.
        let clock = session.clock().filter(|_| !session.is_live());
        let left = clock.and_then(|clock| Some(clock.remaining(clock.running()?, now())));
        let tick = Message::Act(Action::Tick);
        self.flag_fall = left.map(|left| send_after(&self.send, left.min(i32::MAX as u32), tick));
    }

    fn follow_document(&mut self) {
        let session = self.current.session();
        let has_played = !session.is_blank() && !session.is_guest();
        if has_played && !std::mem::replace(&mut self.has_asked_to_persist, true) {
            ask_to_persist();
        }
        let _ =
            boot::keep_awake(self.settings.across && session.is_shared() && !session.has_result());
        let Some(settings) = self.shown_settings() else { return };
        let title = self.live().and_then(|live| live.title(settings.language));
        let shown =
            (settings, title.unwrap_or_else(|| document::TITLE.get(settings.language).into()));
        if self.applied.as_ref() != Some(&shown) {
            document::apply_settings(settings, &shown.1);
            self.applied = Some(shown);
        }
    }

    fn wants_live(&self) -> bool {
        self.stored.has_live_games
            || self.current.session().has_room()
            || self.address.route.layers.iter().any(|layer| layer.screen.is_of_live_play())
    }

    fn tell_live(&mut self, message: live::Message) {
        if IS_FULL && let Some(live) = &mut self.live {
            live.update(message);
        }
    }

    fn follow_live(&mut self) {
        if self.live.is_none() && self.wants_live() {
            self.live = Some(Live::new(self.store.clone(), self.send.reform(Message::Live)));
        }
        let Some(mut live) = self.live.take() else { return };
        for news in live.follow(self.current.session(), &self.address.route) {
            match news {
                live::News::Game(session) => self.show_live_game(*session),
                live::News::Stored => self.read_storage(),
            }
        }
        live.settle(self.current.session(), &mut self.address.route);
        self.live = Some(live);
    }

    fn show_live_game(&mut self, latest: Session) {
        let before = self.current.session().ticket();
        self.current.follow_room(latest, now());
        let after = self.current.session().ticket();
        if after != before && after.game() == before.game() {
            self.note_change();
        }
    }
}

/// It differs between tabs and visits.
pub fn random() -> u64 {
    (js_sys::Math::random() * u64::MAX as f64) as u64 ^ now()
}
