//! The root component. It turns messages into changes of the [`Tab`], and keeps the worker, the
//! address bar, the clocks and the extras in step with it.

use std::rc::Rc;

use engine::protocol;
use game::play::store::{self, Store};
use game::play::{Action, Arrival, GameId, Notice, Plan, Preferences, Tab, Terms, TurnInput, link};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use rules::{Point, Rules};
use texts::msg;
use yew::prelude::*;

use super::address::AddressBar;
use super::browser::{self, now};
use super::computer::{Computer, Effect, News};
use super::context::Page;
use super::language::Languages;
use super::live::LivePlay;
use super::message::{Message, Sheet};
use super::screens::Screens;
use super::sound::{Sound, Speaker};
use super::table::{self, moves};
use super::{listeners, sheets};
use crate::kit::bridge::{Reply, Screen};
use crate::kit::live_bridge::{Errand, FromLive};
use crate::kit::storage::{self, BrowserStore};
use crate::kit::{build_files, document, focus, trail};

/// How long a link shows the position before its last turn, so that the turn is seen being played.
const REPLAY_MS: u32 = 450;

pub struct App {
    tab: Tab,
    store: Rc<BrowserStore>,
    /// As chosen. The language is shown once its catalogue has come.
    settings: Preferences,
    languages: Languages,
    /// What the document was last given.
    applied: Option<Preferences>,
    computer: Computer,
    speaker: Speaker,
    sheet: Option<Sheet>,
    /// The rules that the person here has chosen, or has been told of.
    known_rules: Rules,
    moves_open: bool,
    screens: Screens,
    live: LivePlay,
    address: AddressBar,
    /// Whether a control had the focus before the last message.
    had_focus: bool,
    began_typing: bool,
    has_asked_to_persist: bool,
    flag_fall: Option<Timeout>,
    replay: Option<Timeout>,
    send: Callback<Message>,
    on_point: Callback<Point>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let (send, store) = (ctx.link().callback(|message| message), Rc::new(BrowserStore::open()));
        let mut app = Self {
            tab: Tab::open(store.clone(), browser::random_seed(), now()),
            store,
            settings: Preferences {
                language: document::languages().next().unwrap_or_default(),
                ..Preferences::default()
            },
            languages: Languages::new(send.reform(Message::LanguageNews)),
            computer: Computer::new(send.reform(|(job, news)| Message::Computer(job, news))),
            applied: None,
            speaker: Speaker::default(),
            sheet: None,
            known_rules: Rules::default(),
            moves_open: false,
            screens: Screens::new(send.clone()),
            live: LivePlay::default(),
            address: AddressBar::default(),
            had_focus: false,
            began_typing: false,
            has_asked_to_persist: false,
            flag_fall: None,
            replay: None,
            on_point: send.reform(|point| Message::Act(Action::Click(point))),
            _listeners: listeners::attach(&send),
            send,
        };
        app.live.is_wanted = app.store.get(store::LIVE_KEY).is_some();
        app.known_rules = app.tab.session().game().rules();
        app.load_settings();
        app.follow_address();
        app.tab.take_over(now());
        app.keep_in_step();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Gesture if self.settings.sound => self.speaker.wake(),
            Message::Gesture
            | Message::Computer(_, News::Event(Ok(protocol::Event::Thinking { .. }))) => {}
            message => {
                self.had_focus = focus::has_focus();
                self.handle(message);
                self.keep_in_step();
                return true;
            }
        }
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let Some(settings) = self.shown_settings() else { return Html::default() };
        let person = self.tab.person();
        let page = Page {
            session: self.tab.session(),
            notices: self.tab.notices(),
            settings,
            missing_language: self.languages.missing,
            hint: self.computer.hint(),
            progress: self.computer.progress(),
            person: &person,
            friend: &self.tab.friend(&person),
            live: &self.live.bar,
            known_rules: self.known_rules,
            moves_open: self.moves_open,
            replaying: self.replay.is_some(),
            send: &self.send,
            on_point: &self.on_point,
        };
        let loading = (self.screens.is_loading() || self.live.is_loading(&self.tab))
            && !page.notices.contains(&Notice::ScreenFailed);
        // An `Option` as a child would shift its siblings, and Yew would then build them anew.
        html! {
            <>
                { table::view(&page) }
                if let Some(sheet) = self.sheet { { sheets::view(sheet, &page) } }
                if loading {
                    <progress class="loading" aria-label={page.say(msg!("Loading"))} />
                }
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.began_typing) {
            moves::stop_holding_open();
        }
        if self.had_focus && !focus::has_focus() {
            // The button that had it is gone.
            focus::focus_board();
        }
        // Only now has a sheet given the focus back, for the screen to return it to in its turn.
        if let Some(settings) = self.shown_settings() {
            self.screens.deliver(&self.tab, settings);
        }
    }
}

impl App {
    fn handle(&mut self, message: Message) {
        match message {
            Message::Act(action) => self.act(action),
            Message::Confirm(action) => {
                self.sheet = None;
                self.act(action);
            }
            Message::Start(plan) => self.start(plan),
            Message::FromLive(message) => self.hear_live(message),
            Message::PressLive(button) => self.live.errand = Some(Errand::Press(button)),
            Message::NextGame => self.tab.next_game(now()),
            Message::TryLevel(level) => self.tab.try_level(level, now()),
            Message::Branch => self.tab.branch(now()),
            Message::Hint => {
                self.moves_open = false;
                self.tab.dismiss(&Notice::HintFailed);
                self.computer.next_hint_step(self.tab.session());
            }
            Message::Computer(job, news) => match self.computer.hear(job, news) {
                Some(Effect::Act(action)) => self.act(action),
                Some(Effect::Notify(notice)) => self.tab.notify(notice),
                None => {}
            },
            Message::Settings(settings) => self.change_settings(settings),
            Message::ReloadSettings => self.load_settings(),
            Message::LanguageNews(language) => self.languages.hear(language),
            Message::RetryLanguage => self.languages.fetch(),
            Message::DismissLanguage => self.languages.missing = None,
            Message::DismissRules => self.known_rules = self.tab.session().game().rules(),
            Message::StoreChanged => self.tab.catch_up(now()),
            Message::Sheet(sheet) => self.sheet = sheet,
            Message::ToggleMoves => self.moves_open = !self.moves_open,
            Message::BeganTyping => (self.moves_open, self.began_typing) = (true, true),
            Message::Screen(screen) => self.open_screen(screen),
            Message::RetryScreen => {
                self.tab.dismiss(&Notice::ScreenFailed);
                self.live.has_asked_to_load = false;
                self.screens.load();
            }
            Message::ExtrasReady => self.screens.ready = true,
            Message::Reply(reply) => self.take_reply(reply),
            Message::Dropped(file) => self.screens.import(file),
            Message::Notify(notice) => {
                // A sheet would cover it.
                self.sheet.take_if(|_| notice == Notice::ScreenFailed);
                self.tab.notify(notice);
            }
            Message::Dismiss(notice) => self.tab.dismiss(&notice),
            Message::AddressChanged => self.follow_address(),
            Message::ReplayOver => self.replay = None,
            Message::Gesture => {}
        }
    }

    fn start(&mut self, plan: Plan) {
        (self.sheet, self.known_rules) = (None, plan.rules);
        if plan.is_live {
            self.live.open(plan.invitation(), &self.tab);
        } else {
            self.tab.start_under(plan.rules, plan.terms, now());
        }
    }

    fn hear_live(&mut self, message: FromLive) {
        match message {
            FromLive::Ready => self.live.is_ready = true,
            FromLive::GaveUp => self.live.stand_in = None,
            FromLive::Bar(bar) => self.live.bar = bar,
            FromLive::Show(stored) => {
                let before = self.tab.session().ticket();
                self.live.stand_in = None;
                self.tab.follow_room(&stored, now());
                let session = self.tab.session();
                if session.ticket() != before && session.ticket().game() == before.game() {
                    self.moves_open &= session.outcome().is_none();
                    if self.settings.sound {
                        self.speaker.play(Sound::of_change(session));
                    }
                }
            }
        }
    }

    fn act(&mut self, action: Action) {
        let session = self.tab.session();
        if action == Action::Undo && session.may_ask_takeback() && !session.can_undo() {
            self.live.errand = Some(Errand::Takeback);
        }
        let (before, is_tick) = (self.tab.session().ticket(), action == Action::Tick);
        let was_idle = !matches!(self.tab.session().input(), TurnInput::Capturing(_));
        self.replay.take_if(|_| !is_tick);
        self.tab.apply(action, now());
        let session = self.tab.session();
        let moved = session.ticket() != before;
        if moved && session.outcome().is_some() {
            self.moves_open = false;
        }
        let sound = match session.input() {
            _ if moved => Some(Sound::of_change(session)),
            TurnInput::Capturing(_) if was_idle => Some(Sound::Mill),
            _ => session.aside().filter(|_| !is_tick).map(|_| Sound::Refusal),
        };
        if let Some(sound) = sound.filter(|_| self.settings.sound) {
            self.speaker.play(sound);
        }
    }

    /// After any message: asks the worker, sets the alarm for the clock, and writes the address.
    fn keep_in_step(&mut self) {
        self.languages.follow(self.settings.language);
        let shown = self.shown_settings();
        if std::mem::replace(&mut self.applied, shown) != shown {
            shown.into_iter().for_each(document::apply_settings);
        }
        self.computer.follow(self.tab.session());
        self.tab.hold_clocks(self.cannot_use_time(), now());
        let session = self.tab.session();
        let has_played = !session.is_blank() && !session.is_guest();
        if has_played && !std::mem::replace(&mut self.has_asked_to_persist, true) {
            storage::ask_to_persist();
        }
        browser::keep_awake(self.settings.across && session.is_shared() && !session.has_result());
        // The flags of a live game are not the page's to call.
        let left = session
            .clock()
            .filter(|_| !session.is_live())
            .and_then(|clock| Some(clock.remaining(clock.running()?, now())));
        self.flag_fall =
            left.map(|left| self.after(left.min(i32::MAX as u32), Message::Act(Action::Tick)));
        shown.inspect(|shown| self.live.follow(&self.tab, shown.language, &self.send));
        if !self.screens.awaits_link() && self.live.stand_in.is_none() {
            self.address.write(&self.tab, self.settings.language);
        }
    }

    fn shown_settings(&self) -> Option<Preferences> {
        Some(Preferences { language: self.languages.shown?, ..self.settings })
    }

    /// A person cannot while the board is covered, nor the computer while it loads or pauses.
    fn cannot_use_time(&self) -> bool {
        let session = self.tab.session();
        let is_computers =
            session.mover().is_some_and(|side| !session.saved().players[side].is_human());
        self.sheet.is_some()
            || self.languages.shown.is_none()
            || self.screens.covers_board()
            || is_computers && !self.computer.is_searching()
    }

    fn after(&self, delay_ms: u32, message: Message) -> Timeout {
        let send = self.send.clone();
        Timeout::new(delay_ms, move || send.emit(message))
    }

    fn follow_address(&mut self) {
        // The screens of a history entry open themselves.
        self.screens.is_open = trail::screens().is_some();
        if self.screens.is_open {
            self.screens.load();
        }
        let Some(fragment) = self.address.read() else { return };
        let link = link::read(&fragment);
        let notes = link.notes;
        let bookmark = trail::bookmark();
        // An earlier address of this visit must not undo a later choice of language.
        if let Some(language) =
            link.language.filter(|_| bookmark.is_none() || !self.address.has_language)
        {
            (self.settings.language, self.address.has_language) = (language, true);
        }
        match (link.game, bookmark) {
            (Some(Ok(saved)), Some(bookmark)) => self.tab.return_to(bookmark, saved, notes, now()),
            (Some(game), _) => {
                let was_sent = game.as_ref().is_ok_and(|saved| saved.id != GameId::default());
                let arrival = self.tab.open_link(game, notes, now());
                if was_sent && matches!(arrival, Some(Arrival::New | Arrival::Continued)) {
                    self.replay = Some(self.after(REPLAY_MS, Message::ReplayOver));
                }
            }
            (None, _) if link.live.is_some() => self.live.open(fragment, &self.tab),
            (None, _) if link.is_study => self.open_screen(Screen::Import(Some(fragment.into()))),
            (None, _) => {}
        }
        self.sheet = None;
        if link.puzzle.is_some() && !self.screens.is_open {
            self.open_screen(Screen::Puzzles(link.puzzle));
        }
    }

    fn load_settings(&mut self) {
        match store::load_preferences(&*self.store, self.settings) {
            Ok(settings) => self.settings = settings,
            Err(cause) => self.tab.notify(Notice::Unreadable(cause)),
        }
    }

    fn change_settings(&mut self, settings: Preferences) {
        // Changing something else does not give up a language that is still on its way.
        let is_new = Some(settings.language) != self.languages.shown;
        let language = if is_new { settings.language } else { self.settings.language };
        self.settings = Preferences { language, ..settings };
        if is_new && self.languages.missing == Some(language) {
            self.languages.fetch();
        }
        if store::save_preferences(&*self.store, self.settings).is_err() {
            self.tab.notify(Notice::CannotSave);
        }
    }

    fn open_screen(&mut self, screen: Screen) {
        let session = self.tab.session();
        let gives_advice = matches!(screen, Screen::Analysis | Screen::Review);
        if gives_advice && session.outcome().is_none() && !session.is_blank() {
            self.tab.apply(Action::Hinted, now());
        }
        // The new game waits under those that it opens.
        self.sheet.take_if(|sheet| *sheet != Sheet::NewGame || matches!(screen, Screen::Import(_)));
        self.tab.dismiss(&Notice::ScreenFailed);
        self.screens.open(screen);
        build_files::prefetch_texts(self.languages.shown.unwrap_or(self.settings.language));
    }

    fn take_reply(&mut self, reply: Reply) {
        self.screens.is_open = false;
        match reply {
            Reply::Close => {}
            Reply::Resume(id) => self.tab.resume(id, now()),
            Reply::Open(saved) => self.tab.open_game(saved, now()),
            Reply::PlayOn { game, side } => self.tab.play_on(game, side, now()),
            Reply::Start(text) => Plan::read(&text).into_iter().for_each(|plan| self.start(plan)),
            Reply::FirstGame => self.tab.start(Terms::default(), now()),
        }
    }
}
