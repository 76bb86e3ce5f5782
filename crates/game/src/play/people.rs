//! The people who play on this device, and what each has of their own. See `docs/storage.md`.

use std::rc::Rc;

use super::entry::{self, Unreadable};
pub use super::saved::PersonId;
use crate::storage::{self, CannotSave, Store};
use engine::Level;

const PREFIX: &str = "dokuz-tas:person:";
const CURRENT_KEY: &str = "dokuz-tas:playing";
const COMMON: &str = "dokuz-tas:";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    /// Users' text. It may be empty.
    pub name: String,
    /// With whom they play at this device.
    pub friend: Option<PersonId>,
    /// The last that they chose.
    pub level: Option<Level>,
    /// The text of their last [`Plan`](super::Plan).
    pub plan: String,
    pub has_done_tutorial: bool,
    /// A bit for each finished lesson of the course.
    pub lessons: u32,
    /// The last day on which their streak of daily puzzles still holds, and its length. The
    /// puzzles' own progress has the days, but the first load cannot afford to read it.
    pub streak: [u32; 2],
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
        let id = entry::fields(&text).ok().and_then(|fields| PersonId::read(&fields, "player"));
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

    pub fn streak_on(&self, today: u32) -> u32 {
        if today <= self.streak[0] { self.streak[1] } else { 0 }
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let fields = entry::fields(text)?;
        // It comes last, so that a value that was cut short is noticed.
        let [lessons, until, length] = fields.numbers("done").ok_or(Unreadable::Damaged)?;
        Ok(Self {
            id: PersonId::read(&fields, "player").ok_or(Unreadable::Damaged)?,
            name: super::values::read_text(&fields, "name"),
            friend: PersonId::read(&fields, "friend"),
            level: fields.get("level").and_then(|id| Level::from_id(&id)),
            plan: fields.get("plan").unwrap_or_default(),
            has_done_tutorial: fields.has("tutorial"),
            lessons,
            streak: [until, length],
        })
    }

    pub fn text(&self) -> String {
        let mut out = entry::writer();
        out.put("player", &self.id.0);
        super::values::write_text(&mut out, "name", &self.name);
        self.friend.inspect(|friend| out.put("friend", &friend.0));
        out.put("level", &self.level.map_or("", Level::id));
        out.put("plan", &self.plan);
        out.put_if(self.has_done_tutorial, "tutorial", &1);
        out.put("done", &format_args!("{},{},{}", self.lessons, self.streak[0], self.streak[1]));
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
    let mut out = entry::writer();
    out.put("player", &id.0);
    store.set(CURRENT_KEY, &out.0)
}

/// Forgets a person other than the first, with their progress. Their games stay in the history.
pub fn remove(store: &Rc<dyn Store>, id: PersonId) {
    if id == PersonId::FIRST {
        return;
    }
    if Person::current(&**store).id == id {
        store.remove(CURRENT_KEY);
    }
    let own = Own::new(store.clone(), id);
    own.keys().iter().for_each(|key| own.remove(key));
    store.remove(&key(id));
}

/// One person's part of a store, for their puzzles and their mistakes. The first person's is the
/// store itself.
pub struct Own {
    store: Rc<dyn Store>,
    prefix: String,
}

impl Own {
    pub fn new(store: Rc<dyn Store>, id: PersonId) -> Self {
        let prefix = if id.0 == 0 { COMMON.to_owned() } else { format!("{COMMON}of:{}:", id.0) };
        Self { store, prefix }
    }

    fn key(&self, key: &str) -> String {
        key.replacen(COMMON, &self.prefix, 1)
    }
}

impl Store for Own {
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
