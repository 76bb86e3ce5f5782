//! Keeps the [`Route`] and the browser's history one thing.

use game::Bookmark;
use gloo::timers::callback::Timeout;
use yew::Callback;

use super::message::{Exit, Message};
use crate::browser::history;
use crate::route::{Layer, Route};
use crate::widgets::hooks::send_after;

/// How long a step back may take before the screens close without it.
const PATIENCE_MS: u32 = 1000;

/// A step back that the browser has been asked for. The screens close when it has been taken.
pub struct StepBack {
    /// The number of screens that stay.
    pub depth: usize,
    pub then: Option<Exit>,
    _deadline: Timeout,
}

#[derive(Default)]
pub struct Address {
    pub route: Route,
    pub step_back: Option<StepBack>,
    /// The fragment as it was last read or written.
    pub seen: Option<String>,
    /// What the entry holds, if this page wrote it. Safari allows 100 changes in 10 seconds.
    written: Option<(Route, Bookmark)>,
    /// A link named the language, so the address goes on naming it.
    pub names_language: bool,
    /// A first visit keeps its plain address, which is the one to bookmark, until a game begins.
    pub names_game: bool,
}

impl Address {
    /// The browser has come to an entry that has this route.
    pub fn arrive(&mut self, route: Route) {
        self.route = route;
        self.seen = Some(history::fragment());
        self.written = None;
    }

    /// Writes the route into the entry that the page is on.
    pub fn write(&mut self, bookmark: Bookmark) {
        let is_written =
            self.written.as_ref().is_some_and(|it| it.0 == self.route && it.1 == bookmark);
        // An address other than the one seen is a link that is yet to be read.
        if !is_written && self.step_back.is_none() && self.seen == Some(history::fragment()) {
            history::replace(&self.route, bookmark);
            self.note_written(bookmark);
        }
    }

    /// Opens a screen in an entry of its own.
    pub fn push(&mut self, layer: Layer, bookmark: Bookmark) {
        self.route.layers.push(layer);
        history::push(&self.route, bookmark);
        self.note_written(bookmark);
    }

    /// Closes all but `depth` screens. A second press does nothing while the first is on its way.
    pub fn go_back(&mut self, depth: usize, send: &Callback<Message>) {
        if self.step_back.is_none() && depth < self.route.layers.len() {
            let _deadline = send_after(send, PATIENCE_MS, Message::Stuck);
            self.step_back = Some(StepBack { depth, then: None, _deadline });
            history::go_back(self.route.layers.len() - depth);
        }
    }

    fn note_written(&mut self, bookmark: Bookmark) {
        self.seen = Some(history::fragment());
        self.written = Some((self.route.clone(), bookmark));
    }
}
