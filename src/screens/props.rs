//! What every screen is given by the app, and what it can ask of it.

use std::cell::RefCell;
use std::rc::Rc;

use game::people::{self, People, Person, PersonId};
use game::storage::{CannotSave, Store, WithUnsaved};
use game::study::Studies;
use game::{Company, SavedGame, Settings, Terms, link};
use texts::{Locale, Text};
use yew::prelude::*;

use super::settings::Downloads;
use crate::app::message::{Exit, Message, Setting};
use crate::app::page::Page;
use crate::browser::storage::SpareStore;
use crate::browser::time;
use crate::browser::worker::Worker;
use crate::route::{Layer, Screen, Subject};
use crate::widgets::controls::{button, opening};
use crate::widgets::hooks::use_model;
use crate::widgets::icon::Icon;

/// What outlasts the screens that use it.
#[derive(Default)]
pub struct Services {
    /// It serves whichever screen is on top, and keeps its tables for the next.
    pub coach: Worker,
    pub downloads: Downloads,
    spare: Rc<SpareStore>,
}

impl Services {
    pub fn studies(&self, store: Rc<dyn Store>) -> Studies {
        Studies::new(store, self.spare.clone())
    }
}

#[derive(Clone, Properties)]
pub struct ScreenProps {
    layer: Rc<Layer>,
    /// The game on the board, unless the screen was opened for another.
    pub game: Rc<SavedGame>,
    /// How many of its turns to show.
    pub ply: usize,
    pub people: Rc<People>,
    person: PersonId,
    /// Those of their next game.
    pub terms: Terms,
    pub is_on_top: bool,
    /// It changes whenever storage has.
    pub revision: u32,
    /// It is shown once its catalogue has come.
    pub chosen_language: Locale,
    pub missing_language: Option<Locale>,
    settings: Settings,
    store: WithUnsaved,
    pub services: Rc<Services>,
    send: Callback<Message>,
}

impl PartialEq for ScreenProps {
    fn eq(&self, other: &Self) -> bool {
        let facts = |it: &Self| {
            let languages = (it.chosen_language, it.missing_language);
            (it.layer.key, it.ply, it.terms, it.is_on_top, it.revision, it.settings, languages)
        };
        facts(self) == facts(other) && self.person == other.person && self.game == other.game
    }
}

impl ScreenProps {
    pub(super) fn new(layer: &Layer, is_on_top: bool, page: &Page) -> Self {
        let other = layer.game.as_deref().and_then(|game| link::read(game).game?.ok());
        let game = other.unwrap_or_else(|| page.session.saved().clone());
        let person = page.person;
        let mut terms = Terms::remembered(person, page.session);
        if terms.seats.against_computer().is_some() {
            terms = terms.with(Company::Computer(terms.level_for(person, page.session)));
        }
        Self {
            layer: Rc::new(layer.clone()),
            ply: layer.ply.unwrap_or(game.game.turns().len()),
            game: Rc::new(game),
            people: Rc::new(page.people.clone()),
            person: person.id,
            terms,
            is_on_top,
            revision: page.stored.revision,
            chosen_language: page.chosen_language,
            missing_language: page.missing_language,
            settings: page.settings,
            store: page.store(),
            services: page.services(),
            send: page.send.clone(),
        }
    }

    pub fn subject(&self) -> &Subject {
        &self.layer.subject
    }

    /// Whoever is playing in this tab.
    pub fn person(&self) -> &Person {
        self.people.get_or_first(self.person)
    }

    pub fn choose(&self, person: PersonId) {
        self.send.emit(Message::Choose(person));
    }

    pub fn language(&self) -> Locale {
        self.settings.language
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// What it last asked to [`Self::keep`], for when it is being brought back.
    pub fn state(&self) -> Option<&str> {
        self.layer.state.as_deref()
    }

    /// Notes what this screen needs to come back as it is, after a reload or Back.
    pub fn keep(&self, state: String) {
        self.send.emit(Message::Keep(self.layer.key, state));
    }

    /// Opens a screen over this one.
    pub fn open(&self, layer: impl Into<Layer>) {
        self.send.emit(Message::open(layer));
    }

    /// Opens Analysis over this one, after `ply` turns of this screen's game.
    pub fn analyse(&self, ply: usize) {
        self.open(Layer {
            game: self.layer.game.clone(),
            ply: Some(ply),
            ..Screen::Analysis.into()
        });
    }

    pub fn close(&self) {
        self.send.emit(Message::Close(self.layer.key));
    }

    pub fn exit(&self, exit: Exit) {
        self.send.emit(Message::Exit(exit));
    }

    pub fn set(&self, setting: Setting) {
        self.send.emit(Message::Set(setting));
    }

    /// Storage, with the games that it had no room for. A view reads it through [`use_stored`], and
    /// whoever writes to it then calls [`Self::note_stored`].
    pub fn store(&self) -> &WithUnsaved {
        &self.store
    }

    pub fn studies(&self) -> Studies {
        self.services.studies(Rc::new(self.store.clone()))
    }

    pub fn note_stored(&self) {
        self.send.emit(Message::StoreChanged);
    }

    pub fn change_person(&self, change: impl FnOnce(&mut Person)) -> Result<(), CannotSave> {
        people::change(&self.store, self.person, change)?;
        self.note_stored();
        Ok(())
    }

    /// The same for something that they have practised just now.
    pub fn note_practice(&self, change: impl FnOnce(&mut Person)) -> Result<(), CannotSave> {
        self.change_person(|person| {
            person.practised_at = Some(time::now());
            change(person);
        })
    }

    /// A button that opens a screen over this one.
    pub fn opener(&self, icon: Icon, label: Text, layer: impl Into<Layer>) -> Html {
        let layer = layer.into();
        let (name, open) = (layer.screen.name(), self.callback(move |it| it.open(layer.clone())));
        opening(name, button("button", Some(icon), label.get(self.language()), open))
    }

    /// An event handler that has these properties at hand.
    pub fn callback<E>(&self, act: impl Fn(&Self) + 'static) -> Callback<E> {
        let props = self.clone();
        Callback::from(move |_| act(&props))
    }
}

/// What `read` makes of storage. It is read again only when storage or `of` has changed.
#[hook]
pub fn use_stored<T, D, R>(screen: &ScreenProps, of: D, read: R) -> Rc<T>
where
    T: 'static,
    D: PartialEq + 'static,
    R: FnOnce(&WithUnsaved) -> T,
{
    use_memo((screen.revision, of), |_| read(&screen.store))
}

/// [`use_model`], whose `update` is also given the screen.
#[hook]
pub fn use_screen_model<S, M, C, U>(
    screen: &ScreenProps,
    create: C,
    update: U,
) -> (Rc<RefCell<S>>, Callback<M>)
where
    S: 'static,
    M: 'static,
    C: FnOnce(&Callback<M>) -> S,
    U: Fn(&mut S, M, &ScreenProps, &Callback<M>) + 'static,
{
    let screen = screen.clone();
    use_model(create, move |state, message, send| update(state, message, &screen, send))
}
