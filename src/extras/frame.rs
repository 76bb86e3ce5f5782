//! What every screen is given, and the frame that it is shown in.

use std::rc::Rc;

use game::play::store::WithUnsaved;
use game::play::{Preferences, SavedGame};
use texts::Locale;
use yew::prelude::*;

use super::messages::{Inner, Message};
use crate::kit::bridge::{Reply, Request, Screen};
use crate::kit::dialog::Dialog;
use crate::kit::storage::BrowserStore;

/// The properties of every screen.
#[derive(Clone, Properties)]
pub struct ScreenProps {
    pub request: Rc<Request>,
    /// It is shown in place of the request's screen.
    pub(super) inner: Option<Rc<Inner>>,
    /// Tells it from every other screen of this tab.
    pub(super) serial: u64,
    /// What it asked to [`Self::keep`], if it is being brought back.
    pub(super) kept: Option<Rc<str>>,
    pub(super) unsaved: Rc<[String]>,
    pub(super) shell: Callback<Message>,
}

impl PartialEq for ScreenProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.request, &other.request)
    }
}

impl ScreenProps {
    pub fn language(&self) -> Locale {
        self.request.settings.language
    }

    pub fn settings(&self) -> Preferences {
        self.request.settings
    }

    /// [`Reply::Close`] goes back to the screen underneath, if any. Other replies go to the board.
    pub fn reply(&self, reply: Reply) {
        self.shell.emit(Message::Reply(reply));
    }

    /// Ends the screens, and opens a link as if it were pasted into the address bar.
    pub(super) fn follow(&self, fragment: String) {
        self.shell.emit(Message::Follow(fragment));
    }

    pub(super) fn change_settings(&self, set: impl Fn(&mut Preferences) + 'static) {
        self.shell.emit(Message::Settings(Callback::from(move |mut settings| {
            set(&mut settings);
            settings
        })));
    }

    /// Notes what this screen needs to come back as it is, after a reload or Back.
    pub(super) fn keep(&self, state: String) {
        self.shell.emit(Message::Keep(self.serial, state));
    }

    /// All the games of this device, also those that storage had no room for.
    pub(super) fn store(&self) -> WithUnsaved<BrowserStore> {
        WithUnsaved::new(BrowserStore::open(), &self.unsaved)
    }

    /// Opens a screen over this one, for a game after `ply` of its turns.
    pub fn open(&self, screen: Screen, current: SavedGame, ply: usize) {
        let request = Request { screen, settings: self.settings(), current, ply };
        self.shell.emit(Message::Open(request, None));
    }

    pub(super) fn open_inner(&self, inner: Inner) {
        self.open_inner_for(inner, self.request.current.clone(), self.request.ply);
    }

    pub(super) fn open_inner_for(&self, inner: Inner, current: SavedGame, ply: usize) {
        let screen = match inner {
            Inner::Share(_) => Screen::Share,
            Inner::Paper(_) => Screen::Paper,
            _ => Screen::Analysis,
        };
        let request = Request { screen, settings: self.settings(), current, ply };
        self.shell.emit(Message::Open(request, Some(inner)));
    }

    /// An event handler that has these properties at hand.
    pub fn callback<E>(&self, act: impl Fn(&Self) + 'static) -> Callback<E> {
        let props = self.clone();
        Callback::from(move |_| act(&props))
    }
}

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub screen: ScreenProps,
    pub title: AttrValue,
    /// Takes the whole window, as a screen with a board does. Otherwise it is a sheet.
    #[prop_or_default]
    pub full: bool,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A modal dialog with a title and a button to close it. Escape and Back close it too.
#[component]
pub fn Frame(props: &FrameProps) -> Html {
    html! {
        <Dialog
            title={&props.title}
            language={props.screen.language()}
            on_close={props.screen.callback(|screen| screen.reply(Reply::Close))}
            class={classes!("screen", props.full.then_some("full"), props.class.clone())}
        >
            { props.children.clone() }
        </Dialog>
    }
}
