//! What every screen is given, and the frame that it is shown in.

use std::rc::Rc;

use yew::prelude::*;

use super::shell::Message;
use crate::play::{SavedGame, Settings};
use crate::texts::Language;
use crate::ui::bridge::{Reply, Request, Screen};
use crate::ui::dialog::Dialog;

/// The properties of every screen.
#[derive(Clone, Properties)]
pub struct ScreenProps {
    pub request: Rc<Request>,
    pub(super) shell: Callback<Message>,
}

impl PartialEq for ScreenProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.request, &other.request)
    }
}

impl ScreenProps {
    pub fn language(&self) -> Language {
        self.request.settings.language
    }

    pub fn settings(&self) -> Settings {
        self.request.settings
    }

    /// [`Reply::Close`] goes back to the screen underneath, if any. Other replies go to the board.
    pub fn reply(&self, reply: Reply) {
        self.shell.emit(Message::Reply(reply));
    }

    /// Opens a screen over this one, for a game after `ply` of its turns.
    pub fn open(&self, screen: Screen, current: SavedGame, ply: usize) {
        self.shell.emit(Message::Open(Request { screen, settings: self.settings(), current, ply }));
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
