//! One person, as they are stored. See `docs/internals/formats.md`.

use engine::Level;
use rules::Rules;

use super::PersonalStore;
use crate::fields::Fields;
use crate::link::comma_list;
use crate::link::values::{read_text, write_text};
use crate::storage::{self, CannotSave, Store, Unreadable};
use crate::{Millis, Terms};

const PREFIX: &str = "dokuz-tas:person:";
const CURRENT_KEY: &str = "dokuz-tas:playing";

/// Tells the people of a device apart. The default is the first person, who has all that
/// was stored before there were others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PersonId(pub u32);

impl PersonId {
    pub const FIRST: Self = Self(0);

    pub(crate) fn read(fields: &Fields, key: &str) -> Option<Self> {
        fields.numbers(key).map(|[id]| Self(id))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    /// Users' text. It may be empty.
    pub name: String,
    /// What they are known by in history files, on any device. Two who were found to be one
    /// person have the identities of both.
    pub identities: Vec<u32>,
    /// With whom they last played at this device.
    pub friend: Option<PersonId>,
    /// The last that they chose.
    pub level: Option<Level>,
    /// Those of the last game that they started.
    pub terms: Option<Terms>,
    /// The last that they played with in each game, kept while they play another.
    pub house_rules: Vec<Rules>,
    pub has_done_tutorial: bool,
    /// A bit for each finished lesson of the course.
    pub lessons: u32,
    /// The same for the openings that they have drilled, and for each side of each ending.
    pub openings: u32,
    pub endings: u32,
    /// When they last finished a lesson or a drill, or tried a puzzle.
    pub practised_at: Option<Millis>,
    /// The board shows them where the opponent threatens a mill.
    pub sees_threats: bool,
}

impl Person {
    /// One who is not stored has nothing yet.
    pub fn load(store: &dyn Store, id: PersonId) -> Self {
        let stored = store.get(&key(id)).and_then(|text| Self::read(&text).ok());
        Self { id, ..stored.unwrap_or_default() }
    }

    /// Whether they have done nothing yet to learn the game.
    pub fn is_new(&self) -> bool {
        !self.has_done_tutorial && self.lessons == 0 && self.practised_at.is_none()
    }

    /// Remembers the terms of a game that they start.
    pub(crate) fn start(&mut self, terms: Terms) {
        for rules in self.terms.iter().chain([&terms]).map(|terms| terms.rules) {
            if !rules.is_plain() {
                self.house_rules.retain(|known| !known.is_same_game(rules));
                self.house_rules.push(rules);
            }
        }
        self.terms = Some(terms);
        self.level = terms.seats.against_computer().map(|(_, level)| level).or(self.level);
        if terms.seats.are_both_here() {
            self.friend = terms.seats.people().find(|&other| other != self.id);
        }
    }

    pub(crate) fn read(text: &str) -> Result<Self, Unreadable> {
        let fields = storage::fields(text)?;
        // It comes last, so that a value that was cut short is noticed. The format has two
        // further numbers here, which mean nothing.
        let [lessons, _, _] = fields.numbers("done").ok_or(Unreadable::Damaged)?;
        let id = PersonId::read(&fields, "player").ok_or(Unreadable::Damaged)?;
        let [identities, house_rules] =
            ["known", "house"].map(|key| fields.get(key).unwrap_or_default());
        let bits = |key| fields.numbers(key).map_or(0, |[bits]| bits);
        Ok(Self {
            id,
            identities: identities.split(',').filter_map(|number| number.parse().ok()).collect(),
            house_rules: house_rules.split('/').filter_map(|rules| rules.parse().ok()).collect(),
            name: read_text(&fields, "name"),
            friend: PersonId::read(&fields, "friend"),
            level: fields.get("level").and_then(|id| Level::from_id(&id)),
            terms: fields
                .get("plan")
                .and_then(|text| Terms::read(&text))
                .map(|terms| terms.taken_by(id)),
            has_done_tutorial: fields.has("tutorial"),
            lessons,
            openings: bits("openings"),
            endings: bits("endings"),
            practised_at: fields.number("practised"),
            sees_threats: fields.has("threats"),
        })
    }

    pub(crate) fn text(&self) -> String {
        let mut out = storage::writer();
        out.put("player", self.id.0);
        write_text(&mut out, "name", &self.name);
        out.put("known", comma_list(self.identities.iter().map(u32::to_string)));
        if let Some(friend) = self.friend {
            out.put("friend", friend.0);
        }
        out.put("level", self.level.map(String::from).unwrap_or_default());
        out.put("plan", self.terms.map(|terms| terms.text()).unwrap_or_default());
        out.put("house", Vec::from_iter(self.house_rules.iter().map(Rules::to_string)).join("/"));
        out.put_if(self.has_done_tutorial, "tutorial", 1);
        out.put_if(self.sees_threats, "threats", 1);
        let numbers = [
            ("openings", self.openings.into()),
            ("endings", self.endings.into()),
            ("practised", self.practised_at.unwrap_or(0)),
        ];
        for (key, number) in numbers {
            out.put_if(number > 0, key, number);
        }
        out.put("done", format_args!("{},0,0", self.lessons));
        out.0
    }
}

fn key(id: PersonId) -> String {
    format!("{PREFIX}{}", id.0)
}

/// In rising order, and so the first person first.
pub(super) fn ids(store: &dyn Store) -> Vec<PersonId> {
    let mut ids = vec![PersonId::FIRST];
    for key in store.keys() {
        let id = key.strip_prefix(PREFIX).and_then(|number| number.parse().ok()).map(PersonId);
        if let Some((id, Err(place))) = id.map(|id| (id, ids.binary_search(&id))) {
            ids.insert(place, id);
        }
    }
    ids
}

/// Changes a person as they are stored now, so that what another tab has changed stays.
pub fn change(
    store: &dyn Store,
    id: PersonId,
    change: impl FnOnce(&mut Person),
) -> Result<(), CannotSave> {
    let before = Person::load(store, id);
    let mut person = before.clone();
    change(&mut person);
    let is_stored = || id == PersonId::FIRST || store.get(&key(id)).is_some();
    if person == before && is_stored() {
        return Ok(());
    }
    storage::replace(store, &key(id), &person.text(), |old| Person::read(old).is_ok())
}

/// A new person with no name yet, whose identity is `seed` or the next that is free.
pub fn add(store: &dyn Store, seed: u32) -> Result<PersonId, CannotSave> {
    let mut ids = (seed.max(1)..=u32::MAX).chain(1..).map(PersonId);
    let id = ids.find(|&id| store.get(&key(id)).is_none()).ok_or(CannotSave)?;
    store.set(&key(id), &Person { id, ..Person::default() }.text()).map(|()| id)
}

/// Gives an identity to everyone who has none. The first person has the same number on every
/// device, and needs one of their own as soon as they have a name.
pub fn identify(store: &dyn Store, random: u32) {
    for id in ids(store) {
        // Without room for this, restoring the file asks who is who.
        let _ = change(store, id, |person| match person.id {
            _ if !person.identities.is_empty() => {}
            PersonId::FIRST if person.name.is_empty() => {}
            PersonId::FIRST => person.identities.push(random.max(1)),
            PersonId(number) => person.identities.push(number),
        });
    }
}

/// The one whom a new tab begins with.
pub fn chosen(store: &dyn Store) -> PersonId {
    let text = store.get(CURRENT_KEY).unwrap_or_default();
    let id = storage::fields(&text).ok().and_then(|fields| PersonId::read(&fields, "player"));
    id.unwrap_or_default()
}

pub fn choose(store: &dyn Store, id: PersonId) -> Result<(), CannotSave> {
    let mut out = storage::writer();
    out.put("player", id.0);
    store.set(CURRENT_KEY, &out.0)
}

/// Forgets a person other than the first, with their progress. Their games become nobody's.
pub fn remove(store: &dyn Store, id: PersonId) {
    if id == PersonId::FIRST {
        return;
    }
    if chosen(store) == id {
        store.remove(CURRENT_KEY);
    }
    let own = PersonalStore::new(store, id);
    for key in own.keys() {
        own.remove(&key);
    }
    store.remove(&key(id));
}
