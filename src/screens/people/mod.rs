//! The people who play on this device: naming them, and choosing who plays now.

use game::people::{self, Person, PersonId};
use game::storage::{CannotSave, Store};
use texts::{Locale, Text, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Frame, ScreenProps, use_stored};
use crate::browser::focus;
use crate::widgets::controls::{button, select};
use crate::widgets::icon::Icon;

pub const UNSAVED: Text = msg!("This browser's storage is full or denied, so this is not kept.");
const LONGEST_NAME: &str = "24";

#[derive(Clone)]
enum Change {
    Choose(PersonId),
    Rename(String),
    Add,
    Friend(Option<PersonId>),
    Remove,
}

/// To whoever is chosen by now.
fn apply(change: Change, store: &dyn Store) -> Result<(), CannotSave> {
    let id = Person::current(store).id;
    match change {
        Change::Choose(id) => people::choose(store, id),
        Change::Rename(name) => people::change(store, id, |it| it.name = name.trim().to_owned()),
        Change::Add => {
            let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
            people::choose(store, people::add(store, seed)?)
        }
        Change::Friend(friend) => people::change(store, id, |it| it.friend = friend),
        Change::Remove => {
            people::remove(store, id);
            Ok(())
        }
    }
}

#[component]
pub fn PeopleScreen(screen: &ScreenProps) -> Html {
    let (language, current) = (screen.language(), &screen.person);
    let all = use_stored(screen, (), |store| Person::all(store));
    let (id, root, is_unsaved) = (current.id, use_node_ref(), use_state(|| false));
    let (removing, focus) = (use_state(|| None), use_mut_ref(|| None));

    let change = Callback::from({
        let (screen, is_unsaved, focus) = (screen.clone(), is_unsaved.setter(), focus.clone());
        move |change: Change| {
            focus.replace(match change {
                Change::Add => Some("[type=text]"),
                Change::Remove => Some(":checked"),
                _ => None,
            });
            is_unsaved.set(apply(change, screen.store()).is_err());
            screen.note_stored();
        }
    });
    use_effect_with(screen.revision, {
        let root = root.clone();
        move |_| {
            if let Some(selector) = focus.take() {
                focus::within(&root, selector);
            }
        }
    });
    let option = |person: &Person| {
        let (other, name) = (person.id, name(person, language));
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
                    { for all.iter().map(option) }
                </div>
                <label key={id.0} class="field">
                    <span>{ msg!("Name").get(language) }</span>
                    <input type="text" dir="auto" autocomplete="off" maxlength={LONGEST_NAME} ~defaultValue={current.name.clone()} {oninput} />
                </label>
                <div key="friend">if all.len() > 1 { { friend(current, &all, language, &change) } }</div>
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
            if *is_unsaved { <p class="notice warn" role="alert">{ UNSAVED.get(language) }</p> }
            <p class="muted">{ msg!("Each player has their own ladder, lessons and puzzles, on this device.").get(language) }</p>
        </Frame>
    }
}

fn friend(current: &Person, all: &[Person], language: Locale, change: &Callback<Change>) -> Html {
    let others = all.iter().filter(|it| it.id != current.id);
    let guest = (None, msg!("A guest").get(language).to_owned());
    let options = [guest].into_iter().chain(others.map(|it| (Some(it.id), name(it, language))));
    let (ids, names): (Vec<_>, Vec<_>) = options.unzip();
    let chosen = ids.iter().position(|&id| id == current.friend).or(Some(0));
    let on_change = change.reform(move |index: usize| Change::Friend(ids[index]));
    select(msg!("A friend here").get(language), names, chosen, on_change)
}

/// For one who has given no name, too.
fn name(person: &Person, language: Locale) -> String {
    if person.name.is_empty() { msg!("No name yet").get(language) } else { &person.name }.to_owned()
}
