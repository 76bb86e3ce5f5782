//! The root component. It turns messages into changes of the [`Tab`], and keeps the worker, the
//! address bar, the clocks and the extras in step with it.

mod computer;
mod download;
mod listeners;
mod moves;
mod notices;
mod page;
mod players;
mod status;
mod toolbar;

use std::rc::Rc;

pub(super) use download::{Download, Stage};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
pub(super) use page::Page;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use self::computer::{Computer, Effect, Job, News};
use self::download::Downloader;
use super::bridge::{self, Reply, Request, Screen};
use super::browser::{self, now};
use super::sheets::Sheet;
use super::sound::{Sound, Speaker};
use super::storage::BrowserStore;
use super::worker::WorkerFailed;
use crate::engine::Level;
use crate::play::{Action, Arrival, Notice, Session, Settings, Tab, Terms, link, store};
use crate::rules::{Point, Variant};
use crate::texts::status::{Status, Tone};
use crate::{offline, protocol};

/// How long a link shows the position before its last turn, so that the turn is seen being played.
const REPLAY_MS: u32 = 450;

/// Mounts the page on `#app`.
pub fn start() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<App>::with_root(root).render();
    }
}

#[derive(Clone)]
pub enum Message {
    Act(Action),
    /// An action that a sheet has asked about.
    Confirm(Action),
    Start(Terms),
    NextGame,
    TryLevel(Level),
    /// Plays on from the earlier turn that the board shows.
    Branch,
    Hint,
    Computer(Job, News),
    Download(Variant),
    Downloaded(Result<protocol::Event, WorkerFailed>),
    Settings(Settings),
    ReloadSettings,
    Sheet(Option<Sheet>),
    ToggleMoves,
    BeginTyping(char),
    Screen(Screen),
    RetryScreen,
    ExtrasReady,
    Reply(Reply),
    Dropped(File),
    Notify(Notice),
    Dismiss(Notice),
    AddressChanged,
    ReplayOver,
    /// A touch or a key, after which the browser allows sound.
    Gesture,
}

pub struct App {
    tab: Tab,
    store: Rc<BrowserStore>,
    settings: Settings,
    computer: Computer,
    downloader: Downloader,
    speaker: Speaker,
    sheet: Option<Sheet>,
    moves_open: bool,
    /// The screen to ask the extras for, once they are ready.
    screen: Option<Screen>,
    extras_ready: bool,
    /// The fragment as it was last written, and whether it names the language.
    address: String,
    address_has_language: bool,
    first_letter: Option<char>,
    typed_turn: NodeRef,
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
            settings: Settings { language: browser::language(), ..Settings::default() },
            computer: Computer::new(send.reform(|(job, news)| Message::Computer(job, news))),
            downloader: Downloader::default(),
            speaker: Speaker::default(),
            sheet: None,
            moves_open: false,
            screen: None,
            extras_ready: false,
            address: String::new(),
            address_has_language: false,
            first_letter: None,
            typed_turn: NodeRef::default(),
            flag_fall: None,
            replay: None,
            on_point: send.reform(|point| Message::Act(Action::Click(point))),
            _listeners: listeners::attach(&send),
            send,
        };
        app.load_settings();
        app.follow_address();
        app.keep_in_step();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Gesture if self.settings.sound => self.speaker.wake(),
            Message::Gesture
            | Message::Computer(_, News::Event(Ok(protocol::Event::Thinking { .. }))) => {}
            message => {
                self.handle(message);
                self.keep_in_step();
                return true;
            }
        }
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let page = Page {
            session: self.tab.session(),
            notices: self.tab.notices(),
            settings: self.settings,
            hint: self.computer.hint(),
            progress: self.computer.progress(),
            download: self.downloader.download,
            moves_open: self.moves_open,
            replaying: self.replay.is_some(),
            typed_turn: &self.typed_turn,
            send: &self.send,
            on_point: &self.on_point,
        };
        html! { <>{ page.view() }{ for self.sheet.map(|sheet| sheet.view(&page)) }</> }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let (Some(letter), Some(field)) =
            (self.first_letter.take(), self.typed_turn.cast::<HtmlInputElement>())
        {
            field.set_value(&letter.to_string());
            let _ = field.focus();
        }
        // Only now has a sheet given the focus back, for the screen to return it to in its turn.
        if let Some(screen) = self.screen.take_if(|_| self.extras_ready) {
            let session = self.tab.session();
            let (current, ply) = (session.saved().clone(), session.shown_ply());
            bridge::request(&Request { screen, settings: self.settings, current, ply });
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
            Message::Start(terms) => {
                self.sheet = None;
                self.tab.start(terms, now());
            }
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
            Message::Download(variant) => {
                self.downloader.start(variant, self.send.reform(Message::Downloaded));
            }
            Message::Downloaded(event) => self.downloader.hear(event),
            Message::Settings(settings) => self.change_settings(settings),
            Message::ReloadSettings => self.load_settings(),
            Message::Sheet(sheet) => self.sheet = sheet,
            Message::ToggleMoves => self.moves_open = !self.moves_open,
            Message::BeginTyping(letter) => {
                (self.moves_open, self.first_letter) = (true, Some(letter))
            }
            Message::Screen(screen) => self.open_screen(screen),
            Message::RetryScreen => self.load_extras(),
            Message::ExtrasReady => self.extras_ready = true,
            Message::Reply(reply) => self.take_reply(reply),
            Message::Dropped(file) => self.import(file),
            Message::Notify(notice) => self.tab.notify(notice),
            Message::Dismiss(notice) => self.tab.dismiss(&notice),
            Message::AddressChanged => self.follow_address(),
            Message::ReplayOver => self.replay = None,
            Message::Gesture => {}
        }
    }

    fn act(&mut self, action: Action) {
        let session = self.tab.session();
        let (ticket, tone) = (session.ticket(), Status::of(session, self.settings.language).tone);
        let is_tick = action == Action::Tick;
        self.tab.apply(action, now());
        let session = self.tab.session();
        let new_tone = Status::of(session, self.settings.language).tone;
        self.moves_open &= session.outcome().is_none() || session.ticket() == ticket;
        let sound = sound_of(session, session.ticket() != ticket, new_tone);
        let repeats =
            session.ticket() == ticket && new_tone == tone && (is_tick || tone != Tone::Refusal);
        if let Some(sound) = sound.filter(|_| self.settings.sound && !repeats) {
            self.speaker.play(sound);
        }
    }

    /// After any message: asks the worker, sets the alarm for the clock, and writes the address.
    fn keep_in_step(&mut self) {
        let session = self.tab.session();
        self.computer.follow(session);
        let left = session.clock().and_then(|clock| Some(clock.remaining(clock.running()?, now())));
        self.flag_fall =
            left.map(|left| self.after(left.min(i32::MAX as u32), Message::Act(Action::Tick)));
        // A first visit keeps its plain address, which is the one to bookmark.
        if self.address.is_empty()
            && browser::fragment().is_empty()
            && session.is_blank()
            && session.terms() == Terms::default()
        {
            return;
        }
        let mut address = self.tab.address();
        if self.address_has_language {
            address = address + "&lang=" + self.settings.language.id();
        }
        if address != self.address {
            browser::set_fragment(&address);
            self.address = address;
        }
    }

    fn after(&self, delay_ms: u32, message: Message) -> Timeout {
        let send = self.send.clone();
        Timeout::new(delay_ms, move || send.emit(message))
    }

    fn follow_address(&mut self) {
        let link = link::parse(&browser::fragment());
        self.address.clear();
        if let Some(language) = link.language {
            (self.settings.language, self.address_has_language) = (language, true);
            browser::apply_settings(self.settings);
        }
        let arrival = link.game.and_then(|game| self.tab.follow(game, now()));
        let by_link = self.tab.session().saved().seat.is_some();
        if by_link && matches!(arrival, Some(Arrival::New | Arrival::Continued)) {
            self.replay = Some(self.after(REPLAY_MS, Message::ReplayOver));
        }
        self.sheet = None;
        if link.puzzle.is_some() {
            self.open_screen(Screen::Puzzles(link.puzzle));
        }
    }

    fn load_settings(&mut self) {
        match store::load_settings(&*self.store, self.settings) {
            Ok(settings) => self.settings = settings,
            Err(cause) => self.tab.notify(Notice::Unreadable(cause)),
        }
        browser::apply_settings(self.settings);
    }

    fn change_settings(&mut self, settings: Settings) {
        self.settings = settings;
        browser::apply_settings(settings);
        if store::save_settings(&*self.store, settings).is_err() {
            self.tab.notify(Notice::CannotSave);
        }
    }

    fn open_screen(&mut self, screen: Screen) {
        let session = self.tab.session();
        let gives_advice = matches!(screen, Screen::Analysis | Screen::Review);
        if gives_advice && session.outcome().is_none() && !session.is_blank() {
            self.tab.apply(Action::Hinted, now());
        }
        (self.sheet, self.screen) = (None, Some(screen));
        self.load_extras();
    }

    fn load_extras(&mut self) {
        self.tab.dismiss(&Notice::ScreenFailed);
        let send = self.send.clone();
        wasm_bindgen_futures::spawn_local(async move {
            if offline::load_extras().await.is_err() {
                send.emit(Message::Notify(Notice::ScreenFailed));
            }
        });
    }

    fn take_reply(&mut self, reply: Reply) {
        // A screen may have put its own link into the address bar.
        self.address.clear();
        match reply {
            Reply::Close => {}
            Reply::Resume(id) => self.tab.resume(id, now()),
            Reply::Open(saved) => self.tab.open_game(saved, now()),
            Reply::PlayOn { game, side } => self.tab.play_on(game, side, now()),
            Reply::FirstGame => self.tab.start(Terms::default(), now()),
        }
    }

    fn import(&self, file: File) {
        let send = self.send.clone();
        wasm_bindgen_futures::spawn_local(async move {
            send.emit(match browser::read_record(file).await {
                Some(bytes) => Message::Screen(Screen::Import(Some(bytes))),
                None => Message::Notify(Notice::FileUnreadable),
            });
        });
    }
}

fn sound_of(session: &Session, moved: bool, tone: Tone) -> Option<Sound> {
    let captured = session.game().turns().last().is_some_and(|turn| turn.capture.is_some());
    match tone {
        Tone::Refusal => Some(Sound::Refusal),
        Tone::Mill => Some(Sound::Mill),
        _ if !moved => None,
        Tone::Triumph => Some(Sound::Triumph),
        Tone::Ended => Some(Sound::End),
        _ if captured && !session.can_redo() => Some(Sound::Capture),
        _ => Some(Sound::Stone),
    }
}
