//! The people in a history file, each with their puzzles and their mistakes to practise.

use std::collections::BTreeMap;

use crate::fields::Fields;
use crate::people::{self, Person, PersonId, PersonalStore};
use crate::puzzles::Progress;
use crate::storage::{self, CannotSave, Store, Unreadable};
use crate::{GameId, mistakes};

pub fn lines(store: &dyn Store) -> Vec<String> {
    let mut lines = Vec::new();
    for person in Person::all(store) {
        let own = PersonalStore::new(store, person.id);
        let mut owned = Vec::from_iter(mistakes::texts(&own));
        owned.sort_unstable();
        owned.extend(Progress::text(&own).map(|progress| {
            let mut out = storage::writer();
            out.put("puzzles", &progress);
            out.0
        }));
        if person != Person::default() {
            lines.push(person.text());
        }
        lines.extend(owned.iter().map(|line| as_line_of(person.id, line)));
    }
    lines
}

pub fn is_its_line(line: &str) -> bool {
    let fields = Fields::new(line);
    ["player", "puzzles", "card"].iter().any(|key| fields.has(key))
}

fn as_line_of(id: PersonId, line: &str) -> String {
    if id == owner(line) { line.to_owned() } else { format!("{line}&person={}", id.0) }
}

fn owner(line: &str) -> PersonId {
    PersonId::read(&Fields::new(line), "person").unwrap_or_default()
}

/// Who each person of a file is on this device.
pub struct People(BTreeMap<PersonId, PersonId>);

impl People {
    /// People of one name are one person. Two devices' first people are too, unless both have names.
    pub fn of_file(store: &dyn Store, file: &str) -> Self {
        let here = Person::all(store);
        let place = |person: Person| {
            let is_named = !person.name.is_empty();
            let id = match here.iter().find(|it| is_named && it.name == person.name) {
                Some(namesake) => namesake.id,
                None if person.id == PersonId::FIRST && is_named && !here[0].name.is_empty() => {
                    PersonId(GameId::of_text(&person.name).0 as u32 | 1)
                }
                None => person.id,
            };
            (person.id, id)
        };
        Self(file.lines().filter_map(|line| Person::read(line.trim()).ok()).map(place).collect())
    }

    pub fn here(&self, id: PersonId) -> PersonId {
        self.0.get(&id).copied().unwrap_or(id)
    }

    /// What is here already stays, and the line fills in the rest.
    pub fn restore(
        &self,
        store: &dyn Store,
        line: &str,
    ) -> Result<Result<(), CannotSave>, Unreadable> {
        let (fields, own) =
            (storage::fields(line)?, PersonalStore::new(store, self.here(owner(line))));
        if fields.has("card") {
            return mistakes::restore(&own, line);
        } else if let Some(text) = fields.get("puzzles") {
            return Ok(Progress::read(&text).ok_or(Unreadable::Damaged)?.save(&own));
        }
        let copy = Person::read(line)?;
        Ok(people::change(store, self.here(copy.id), |person| {
            if person.name.is_empty() {
                person.name = copy.name;
            }
            person.terms = person.terms.or(copy.terms);
            person.friend = person.friend.or(copy.friend.map(|id| self.here(id)));
            person.level = person.level.or(copy.level);
            person.has_done_tutorial |= copy.has_done_tutorial;
            person.lessons |= copy.lessons;
        }))
    }
}
