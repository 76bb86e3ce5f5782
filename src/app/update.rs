//! What each message does to the state.

use game::input::TurnInput;
use game::{Action, Notice, Settings, storage};
use record::MAX_RECORD_BYTES;

use super::computer::Effect;
use super::message::{Message, Setting};
use super::sound::Sound;
use super::state::{State, Stored};
use crate::browser::time::now;
use crate::browser::{boot, files, focus};
use crate::route::{Layer, Screen, Subject};
use crate::widgets::hooks::send_later;
use crate::{IS_FULL, live};

impl State {
    pub fn update(&mut self, message: Message) {
        self.had_focus |= focus::has_focus();
        let was_joining = self.has_just_joined();
        let is_pause = matches!(message, Message::Idle | Message::FullBuild(..));
        // Live play ticks for ever, and must not keep a game that was left on the table awake.
        let is_idle = matches!(message, Message::Live(_)) && !self.live_needs_screen();
        self.handle(message);
        self.keep_in_step(is_pause);
        // Nobody has touched that sheet, so there is no focus to hand on.
        self.had_focus &= !was_joining && !self.has_just_joined();
        if !is_idle {
            self.keep_screen_awake();
        }
    }

    fn handle(&mut self, message: Message) {
        match message {
            Message::Act(action) => {
                match action {
                    // The page may be about to close.
                    Action::Tick => self.save_spares(),
                    _ => self.takeover.idle = None,
                }
                self.act(action);
            }
            Message::NextGame => self.current.next_game(now()),
            Message::TryLevel(level) => self.current.try_level(level, now()),
            Message::Branch => self.current.branch(now()),
            Message::Choose(person) if IS_FULL => {
                self.current.choose(person, now());
                self.read_storage();
            }
            Message::Choose(_) => {}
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
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let session = self.current.session();
        let (before, is_tick) = (session.ticket(), action == Action::Tick);
        let is_by_hand = matches!(action, Action::Click(_) | Action::Type(_));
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
            if is_by_hand {
                self.known_rules = session.game().rules();
            }
            self.note_change();
        } else if matches!(session.input(), TurnInput::Capturing(_)) && !was_capturing {
            self.play(Sound::Mill);
        } else if session.remark().is_some() && !is_tick {
            self.play(Sound::Refusal);
        }
    }

    /// The game has gone forward or back.
    pub(super) fn note_change(&mut self) {
        self.moves_open &= self.current.session().outcome().is_none();
        self.play(Sound::of_change(self.current.session()));
    }

    pub(super) fn wake_speaker(&mut self) {
        if self.settings.sound {
            self.speaker.wake();
        }
    }

    fn play(&mut self, sound: Sound) {
        if self.settings.sound {
            self.speaker.play(sound);
        }
    }

    pub(super) fn read_storage(&mut self) {
        self.current.follow_storage(now());
        self.had_live_games |= IS_FULL && storage::has_left_games(&*self.store);
        self.save_spares();
        self.stored = Stored::read(&self.current, self.stored.revision.wrapping_add(1));
    }

    pub(super) fn save_spares(&self) {
        if IS_FULL {
            self.services.studies(self.store.clone()).save_spares();
        }
    }

    pub(super) fn load_settings(&mut self) {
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

    pub(super) fn retry_full_build(&mut self) {
        self.takeover.has_failed = false;
        self.current.dismiss(&Notice::ScreenFailed);
    }
}
