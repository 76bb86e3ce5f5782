//! What the first-load page and the extras say to each other.
//!
//! They are two wasm instances, so messages travel as bytes in events on the document. The page
//! sends a [`Request`] to show a screen. Every [`Reply`] ends that screen: the extras render
//! nothing until the next request.

use engine::protocol::{decode, encode};
use game::play::{GameId, Preferences, SavedGame, Session, entry};
use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::Uint8Array;
use rules::{Game, Side};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit};

const REQUEST: &str = "dokuz-tas-request";
const REPLY: &str = "dokuz-tas-reply";
const SETTINGS: &str = "dokuz-tas-settings";
const READY: &str = "dokuz-tas-ready";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Screen {
    History,
    Share,
    /// Import and export. It holds the bytes of a file that was dropped on the page, if any.
    Import(Option<Vec<u8>>),
    Editor,
    Booklet,
    Tutorial,
    Analysis,
    Review,
    /// It holds the value of a link's `puzzle=`, unchecked.
    Puzzles(Option<String>),
    /// All the terms of a new game, beginning with the [`Plan`](game::play::Plan) of this text.
    Setup(String),
    /// The ladder, for the plan of this text.
    Opponents(String),
    People,
    Settings,
    Course,
    Paper,
    /// How the rules of the game on the board differ from the usual.
    RulesOfGame,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub screen: Screen,
    /// The language is among them.
    pub settings: Preferences,
    /// The game on the main board.
    pub current: SavedGame,
    /// The number of its turns that the main board shows.
    pub ply: usize,
}

/// The game that a reply replaces stays in the history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Close,
    /// Goes back to a game of the history, with its match and clocks.
    Resume(GameId),
    /// Opens a game, such as an imported one, under a new identity.
    Open(SavedGame),
    /// The person plays on as `side`, against the level on the main board.
    /// A game between two people stays one.
    PlayOn {
        game: Game,
        side: Side,
    },
    /// A first game against the gentlest level.
    FirstGame,
    /// A new game by the plan of this text.
    Start(String),
}

/// A [`Reply`] with its game in the stored form, so that the page needs no second reader of games.
#[derive(Serialize, Deserialize)]
enum Parcel {
    Close,
    Resume(GameId),
    /// With the side that plays on, if any.
    Game(String, Option<Side>),
    FirstGame,
    Start(String),
}

impl Parcel {
    fn of(reply: &Reply) -> Self {
        let stored = |saved| entry::write(&Session::open(saved, GameId(1), 0));
        match reply.clone() {
            Reply::Close => Self::Close,
            Reply::Resume(id) => Self::Resume(id),
            Reply::Open(saved) => Self::Game(stored(saved), None),
            Reply::PlayOn { game, side } => {
                Self::Game(stored(SavedGame::new(game, Default::default())), Some(side))
            }
            Reply::FirstGame => Self::FirstGame,
            Reply::Start(plan) => Self::Start(plan),
        }
    }

    fn open(self) -> Reply {
        match self {
            Self::Close => Reply::Close,
            Self::Resume(id) => Reply::Resume(id),
            Self::Game(stored, side) => {
                let Ok(session) = entry::read(&stored, 0) else { return Reply::Close };
                let saved = session.saved().clone();
                match side {
                    Some(side) => Reply::PlayOn { game: saved.game, side },
                    None => Reply::Open(saved),
                }
            }
            Self::FirstGame => Reply::FirstGame,
            Self::Start(plan) => Reply::Start(plan),
        }
    }
}

/// For the extras: hears requests for as long as the listener is kept.
/// Each comes with the stored form of the games that the page could not save.
pub fn serve(on_request: impl Fn((Request, Vec<String>)) + 'static) -> EventListener {
    let listener = listen(REQUEST, on_request);
    send(READY, &());
    listener
}

/// For the extras: ends the screen.
pub fn reply(reply: &Reply) {
    send(REPLY, &Parcel::of(reply));
}

/// For the extras: the page takes them over at once, and stores them.
pub(crate) fn change_settings(settings: Preferences) {
    send(SETTINGS, &settings);
}

/// For the page.
pub(crate) fn on_settings(hear: impl Fn(Preferences) + 'static) -> EventListener {
    listen(SETTINGS, hear)
}

/// For the page. It is lost unless the extras are ready.
pub fn request(request: &Request, unsaved: &[String]) {
    send(REQUEST, &(request, unsaved));
}

/// For the page: hears that the extras have begun to [`serve`].
pub fn on_ready(ready: impl Fn() + 'static) -> EventListener {
    listen(READY, move |()| ready())
}

/// For the page.
pub fn on_reply(on_reply: impl Fn(Reply) + 'static) -> EventListener {
    listen(REPLY, move |parcel: Parcel| on_reply(parcel.open()))
}

pub(super) fn send(name: &str, message: &impl Serialize) {
    let init = CustomEventInit::new();
    init.set_detail(&Uint8Array::from(encode(message).as_slice()));
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
        let _ = document().dispatch_event(&event);
    }
}

pub(super) fn listen<T: DeserializeOwned>(
    name: &'static str,
    hear: impl Fn(T) + 'static,
) -> EventListener {
    EventListener::new(&document(), name, move |event| {
        let bytes = event.dyn_ref().and_then(|e: &CustomEvent| e.detail().dyn_into().ok());
        if let Some(message) = bytes.and_then(|bytes: Uint8Array| decode(&bytes.to_vec())) {
            hear(message);
        }
    })
}
