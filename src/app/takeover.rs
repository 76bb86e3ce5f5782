//! The first load is this same app without its screens. When a screen or live play is wanted, it
//! unmounts, and the full build starts in its place as after a reload: from the address and from
//! storage. Only what those two lack is handed over.

use std::cell::Cell;
use std::rc::Rc;

use game::Action;
use game::fields::{FieldWriter, Fields};
use game::input::TurnInput;
use gloo::timers::callback::Timeout;
use texts::Locale;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::{AppHandle, Callback, Renderer};

use super::message::Message;
use super::state::State;
use super::{App, AppProps};
use crate::IS_FULL;
use crate::browser::{boot, catalogue, double_tap, focus, time};
use crate::widgets::hooks::{send_after, send_later};

/// The full build downloads once the player has left the board alone this long, and the engine is idle.
const IDLE_MS: u32 = 2000;
/// The second half of a double tap may wait in the queue for as long as the full build takes to start.
const GUARD_MS: u32 = 10_000;

#[derive(Default)]
pub struct Handover {
    pub unsaved_games: Vec<String>,
    pub settings: String,
    pub viewed_ply: Option<usize>,
    /// The name of the point whose stone is picked up.
    pub picked_up: Option<String>,
    pub focus: Option<String>,
}

#[derive(Default)]
pub struct Takeover {
    /// The languages in which the full build has been asked for, and has come.
    asked: Option<Locale>,
    ready: Option<Locale>,
    is_wanted: bool,
    is_due: bool,
    pub has_failed: bool,
    pub idle: Option<Timeout>,
}

impl Takeover {
    pub fn is_awaited(&self) -> bool {
        self.is_wanted && !self.has_failed && !self.is_due
    }

    pub fn is_due(&self) -> bool {
        !IS_FULL && self.is_due
    }

    /// Call it after every change. `may_interrupt` is false while a tap or a drag could be lost.
    pub fn follow(
        &mut self,
        is_wanted: bool,
        may_interrupt: bool,
        language: Locale,
        send: &Callback<Message>,
    ) {
        // Nobody was told that a download in the background had failed.
        self.has_failed &= self.is_wanted || !is_wanted;
        self.is_wanted = is_wanted;
        self.is_due |= is_wanted && may_interrupt && self.ready == Some(language);
        if is_wanted {
            self.download(language, send);
        }
        if is_wanted || self.asked != Some(language) && !self.has_failed {
            self.idle.get_or_insert_with(|| send_after(send, IDLE_MS, Message::Idle));
        }
    }

    pub fn download(&mut self, language: Locale, send: &Callback<Message>) {
        if !self.has_failed && self.asked.replace(language) != Some(language) {
            send_later(send, async move {
                catalogue::prefetch_whole(language).await;
                Message::FullBuild(language, boot::load_full().await.is_ok())
            });
        }
    }

    /// Whether the player has to be told of a failure.
    pub fn hear(&mut self, language: Locale, has_come: bool) -> bool {
        if has_come {
            self.ready = Some(language);
        } else {
            self.asked = None;
            self.has_failed = true;
        }
        !has_come && self.is_wanted
    }
}

pub fn mount(root: Element) {
    let running = Rc::new(Cell::new(None::<(AppHandle<App>, _)>));
    let stop = running.clone();
    let on_leave = Callback::from(move |()| {
        if let Some((app, guard)) = stop.take() {
            app.destroy();
            Timeout::new(GUARD_MS, move || drop(guard)).forget();
        }
    });
    let app = Renderer::with_root_and_props(root, AppProps { on_leave }).render();
    running.set(Some((app, double_tap::guard())));
}

/// For the first load, as it unmounts.
pub fn hand_over(state: &mut State) {
    if state.takeover.is_due() {
        if state.current.session().clock().is_some() {
            state.current.apply(Action::Tick, time::now());
        }
        let session = state.current.session();
        let mut out = FieldWriter::default();
        out.put("games", state.current.unsaved().join("\n"));
        out.put("settings", state.settings.text());
        out.put_if(session.is_viewing(), "ply", session.shown_ply());
        if let TurnInput::Selected(point) = session.input() {
            out.put("stone", session.game().rules().board().name(point));
        }
        out.put("focus", focus::selector().unwrap_or_default());
        spawn_local(async move { drop(boot::start_full(&out.0)) });
    }
}

/// For the full build, as it starts.
pub fn handed_over() -> Option<Handover> {
    let text = boot::take_handover().ok()??;
    let fields = Fields::new(&text);
    Some(Handover {
        unsaved_games: fields.get("games").unwrap_or_default().lines().map(str::to_owned).collect(),
        settings: fields.get("settings").unwrap_or_default(),
        viewed_ply: fields.number("ply").map(|ply| ply as usize),
        picked_up: fields.get("stone"),
        focus: fields.get("focus"),
    })
}
