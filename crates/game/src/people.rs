//! The people who play on this device, and what each has of their own. See `docs/internals/formats.md`.

use engine::Level;

use crate::Terms;
use crate::fields::Fields;
use crate::link::values::{read_text, write_text};
use crate::storage::{self, CannotSave, Store, Unreadable};

const PREFIX: &str = "dokuz-tas:person:";
const CURRENT_KEY: &str = "dokuz-tas:playing";
const COMMON: &str = "dokuz-tas:";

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
    /// With whom they play at this device.
    pub friend: Option<PersonId>,
    /// The last that they chose.
    pub level: Option<Level>,
    /// Those of the last game that they set up.
    pub terms: Option<Terms>,
    pub has_done_tutorial: bool,
    /// A bit for each finished lesson of the course.
    pub lessons: u32,
}

impl Person {
    /// One who is not stored has nothing yet.
    pub fn load(store: &dyn Store, id: PersonId) -> Self {
        let stored = store.get(&key(id)).and_then(|text| Self::read(&text).ok());
        Self { id, ..stored.unwrap_or_default() }
    }

    /// Whoever is playing now.
    pub fn current(store: &dyn Store) -> Self {
        let text = store.get(CURRENT_KEY).unwrap_or_default();
        let id = storage::fields(&text).ok().and_then(|fields| PersonId::read(&fields, "player"));
        Self::load(store, id.unwrap_or_default())
    }

    /// The first, and then the others by name.
    pub fn all(store: &dyn Store) -> Vec<Self> {
        let ids = store.keys().into_iter().filter_map(|it| it.strip_prefix(PREFIX)?.parse().ok());
        let mut all =
            Vec::from_iter(ids.filter(|&id| id > 0).map(|id| Self::load(store, PersonId(id))));
        all.sort_by(|a, b| (&a.name, a.id).cmp(&(&b.name, b.id)));
        all.insert(0, Self::load(store, PersonId::FIRST));
        all
    }

    pub(crate) fn read(text: &str) -> Result<Self, Unreadable> {
        let fields = storage::fields(text)?;
        // It comes last, so that a value that was cut short is noticed. The format has two
        // further numbers here, which mean nothing.
        let [lessons, _, _] = fields.numbers("done").ok_or(Unreadable::Damaged)?;
        Ok(Self {
            id: PersonId::read(&fields, "player").ok_or(Unreadable::Damaged)?,
            name: read_text(&fields, "name"),
            friend: PersonId::read(&fields, "friend"),
            level: fields.get("level").and_then(|id| Level::from_id(&id)),
            terms: fields.get("plan").and_then(|text| Terms::read(&text)),
            has_done_tutorial: fields.has("tutorial"),
            lessons,
        })
    }

    pub(crate) fn text(&self) -> String {
        let mut out = storage::writer();
        out.put("player", self.id.0);
        write_text(&mut out, "name", &self.name);
        if let Some(friend) = self.friend {
            out.put("friend", friend.0);
        }
        out.put("level", self.level.map_or("", Level::id));
        out.put("plan", self.terms.map(|terms| terms.text()).unwrap_or_default());
        out.put_if(self.has_done_tutorial, "tutorial", 1);
        out.put("done", format_args!("{},0,0", self.lessons));
        out.0
    }
}

fn key(id: PersonId) -> String {
    format!("{PREFIX}{}", id.0)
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

pub fn choose(store: &dyn Store, id: PersonId) -> Result<(), CannotSave> {
    let mut out = storage::writer();
    out.put("player", id.0);
    store.set(CURRENT_KEY, &out.0)
}

/// Forgets a person other than the first, with their progress. Their games stay in the history.
pub fn remove(store: &dyn Store, id: PersonId) {
    if id == PersonId::FIRST {
        return;
    }
    if Person::current(store).id == id {
        store.remove(CURRENT_KEY);
    }
    let own = PersonalStore::new(store, id);
    for key in own.keys() {
        own.remove(&key);
    }
    store.remove(&key(id));
}

/// One person's part of a store, for their puzzles and their mistakes. The first person's is the
/// store itself.
pub struct PersonalStore<'a> {
    store: &'a dyn Store,
    prefix: String,
}

impl<'a> PersonalStore<'a> {
    pub fn new(store: &'a dyn Store, id: PersonId) -> Self {
        let prefix = if id.0 == 0 { COMMON.to_owned() } else { format!("{COMMON}of:{}:", id.0) };
        Self { store, prefix }
    }

    fn key(&self, key: &str) -> String {
        key.replacen(COMMON, &self.prefix, 1)
    }
}

impl Store for PersonalStore<'_> {
    fn get(&self, key: &str) -> Option<String> {
        self.store.get(&self.key(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotSave> {
        self.store.set(&self.key(key), value)
    }

    fn remove(&self, key: &str) {
        self.store.remove(&self.key(key));
    }

    fn keys(&self) -> Vec<String> {
        let own = |key: String| Some(format!("{COMMON}{}", key.strip_prefix(&self.prefix)?));
        self.store.keys().into_iter().filter_map(own).collect()
    }
}
