//! The people who play on this device: naming them, and choosing who plays now.

mod list;

use game::people::{self, People, PersonId};
use game::storage::CannotSave;
use game::wording::players;
use js_sys::{Array, JsString, Object, Reflect};
use texts::{Locale, Text, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub use self::list::NameList;
use super::{Frame, ScreenProps, use_screen_model};
use crate::app::random;
use crate::browser::focus;
use crate::route::Screen;
use crate::widgets::controls::button;
use crate::widgets::icon::Icon;

pub const UNSAVED: Text = msg!("This browser's storage is full or denied, so this is not kept.");
pub const GUEST: Text = msg!("A guest");
const LONGEST_NAME: &str = "24";

#[derive(Clone)]
enum Change {
    Choose(PersonId),
    Rename(String),
    Add,
    Remove,
}

struct State {
    /// Whoever is chosen by now, which a drawing may not show yet.
    chosen: PersonId,
    is_unsaved: bool,
    /// The selector of what takes the focus once the list is drawn anew.
    focus: Option<&'static str>,
}

impl State {
    fn apply(&mut self, change: Change, screen: &ScreenProps) -> Result<(), CannotSave> {
        let store = screen.store();
        match change {
            Change::Choose(id) => self.chosen = id,
            Change::Rename(name) => {
                let name = People::read(store).distinct_name(self.chosen, name.trim());
                people::change(store, self.chosen, |person| person.name = name)?;
            }
            Change::Add => {
                self.chosen = people::add(store, random() as u32)?;
                self.focus = Some("[type=text]");
            }
            Change::Remove => {
                screen.choose(PersonId::FIRST);
                people::remove(store, std::mem::take(&mut self.chosen));
                self.focus = Some(":checked");
            }
        }
        people::identify(store, random() as u32);
        screen.choose(self.chosen);
        Ok(())
    }
}

#[component]
pub fn PeopleScreen(screen: &ScreenProps) -> Html {
    let (language, current) = (screen.language(), screen.person());
    let (id, root, removing) = (current.id, use_node_ref(), use_state(|| None));
    let (state, change) = use_screen_model(
        screen,
        |_| State { chosen: id, is_unsaved: false, focus: None },
        |state, change, screen, _| state.is_unsaved = state.apply(change, screen).is_err(),
    );
    let is_unsaved = state.borrow().is_unsaved;
    use_effect_with(screen.revision, {
        let root = root.clone();
        move |_| {
            if let Some(selector) = state.borrow_mut().focus.take() {
                focus::within(&root, selector);
            }
        }
    });
    let option = |(other, name): (PersonId, String)| {
        html! {
            <label key={other.0}>
                <input type="radio" name="person" checked={other == id} onchange={change.reform(move |_| Change::Choose(other))} />
                { Icon::PERSON.view() }<bdi>{ name }</bdi>
            </label>
        }
    };
    let oninput = change.reform(|event: InputEvent| {
        Change::Rename(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let is_asking = *removing == Some(id);
    let toggle = Callback::from(move |_| removing.set((!is_asking).then_some(id)));
    let remove = if is_asking { msg!("Keep") } else { msg!("Remove this player") };
    html! {
        <Frame screen={screen.clone()} title={msg!("Who is playing?").get(language)} class="narrow">
            <div class="stack" ref={root}>
                <div key="people" class="choices people" role="radiogroup" aria-label={msg!("Who is playing?").get(language)}>
                    { for in_order(&screen.people, language).into_iter().map(option) }
                </div>
                <label key={id.0} class="field">
                    <span>{ msg!("Name").get(language) }</span>
                    <input type="text" dir="auto" autocomplete="off" maxlength={LONGEST_NAME} ~defaultValue={current.name.clone()} {oninput} />
                </label>
                <div key="buttons" class="pair">
                    { button("button", Some(Icon::PLUS), msg!("Add a player").get(language), change.reform(|_| Change::Add)) }
                    if id != PersonId::FIRST { { button("button", None, remove.get(language), toggle) } }
                </div>
            </div>
            if is_asking {
                <div class="notice warn stack" role="alert">
                    <p>{ msg!("Their puzzles, lessons and ladder will be lost. Their games stay in the history.").get(language) }</p>
                    { button("button danger", None, msg!("Delete").get(language), change.reform(|_| Change::Remove)) }
                </div>
            }
            if is_unsaved { <p class="notice warn" role="alert">{ UNSAVED.get(language) }</p> }
            <NameList ..screen.clone() />
            <p class="muted">{ msg!("Each player has their own games, ladder, lessons and puzzles, on this device.").get(language) }</p>
        </Frame>
    }
}

/// Everyone with their name, in the order of a language's alphabet.
pub fn in_order(people: &People, language: Locale) -> Vec<(PersonId, String)> {
    let named = people.all().iter().map(|it| (it.id, players::person(language, people, it)));
    let options = Object::new();
    // "Pupil 2" comes before "Pupil 10".
    let _ = Reflect::set(&options, &"numeric".into(), &true.into());
    let (mut named, locales) = (Vec::from_iter(named), Array::of1(&language.id().into()));
    named.sort_by(|(_, one), (_, other)| {
        JsString::from(one.as_str()).locale_compare(other, &locales, &options).cmp(&0)
    });
    named
}

/// Says whose a screen's things are, and leads to the others. One who is alone needs none.
pub fn switch_button(screen: &ScreenProps) -> Html {
    let language = screen.language();
    html! {
        if screen.people.are_told_apart() {
            <button
                type="button"
                class="button"
                title={msg!("Who is playing?").get(language)}
                data-screen={Screen::People.name()}
                onclick={screen.callback(|screen| screen.open(Screen::People))}
            >
                { Icon::PERSON.view() }<bdi>{ players::person(language, &screen.people, screen.person()) }</bdi>
            </button>
        }
    }
}
