//! The people in a history file, each with their puzzles and their mistakes to practise.

use std::collections::BTreeMap;

use rules::BySide;

use super::matching::{Counterpart, identities};
use crate::history::Restored;
use crate::mistakes::{self, Scheduled};
use crate::people::{self, People, Person, PersonId, PersonalStore};
use crate::puzzles::Progress;
use crate::storage::{self, CannotSave, Store, Unreadable};
use crate::{GameId, Player, Seats, Terms};

pub fn lines(store: &dyn Store) -> Vec<String> {
    let mut lines = Vec::new();
    for person in People::read(store).all() {
        let own = PersonalStore::new(store, person.id);
        let mut owned = Vec::from_iter(mistakes::texts(&own));
        owned.sort_unstable();
        owned.extend(Progress::text(&own).map(|progress| {
            let mut out = storage::writer();
            out.put("puzzles", &progress);
            out.0
        }));
        if *person != Person::default() {
            lines.push(person.text());
        }
        lines.extend(owned.into_iter().map(|line| match person.id {
            PersonId::FIRST => line,
            PersonId(number) => format!("{line}&person={number}"),
        }));
    }
    lines
}

pub struct Belonging {
    pub owner: PersonId,
    thing: Thing,
}

enum Thing {
    Card(Scheduled),
    Puzzles(Progress),
}

impl Belonging {
    pub fn read(line: &str) -> Result<Self, Unreadable> {
        let fields = storage::fields(line)?;
        let thing = match fields.get("puzzles") {
            Some(text) => Thing::Puzzles(Progress::read(&text).ok_or(Unreadable::Damaged)?),
            None => Thing::Card(mistakes::read(line)?),
        };
        Ok(Self { owner: PersonId::read(&fields, "person").unwrap_or_default(), thing })
    }

    /// What is here already stays, and it fills in the rest.
    pub fn restore(&self, store: &dyn Store, places: &Places) -> Result<(), CannotSave> {
        let own = PersonalStore::new(store, places.here(self.owner).ok_or(CannotSave)?);
        match &self.thing {
            Thing::Card(card) => mistakes::restore(&own, card),
            Thing::Puzzles(progress) => progress.clone().save(&own),
        }
    }
}

/// The number that each person of a file has on this device, or `None` if there was no room for
/// them.
pub struct Places(BTreeMap<PersonId, Option<PersonId>>);

impl Places {
    /// Adds the new people, and fills in what is not known of the others.
    pub fn settle(
        store: &dyn Store,
        counterparts: &[Counterpart],
        restored: &mut Restored,
    ) -> Self {
        let mut places = Self(BTreeMap::new());
        for Counterpart { person, here, .. } in counterparts {
            let is_free = |here: &PersonId| places.0.values().all(|it| *it != Some(*here));
            let seed = identities(person).next().unwrap_or(GameId::of_text(&person.name).0 as u32);
            let place = here.filter(is_free).or_else(|| people::add(store, seed).ok());
            places.0.insert(person.id, place);
        }
        for Counterpart { person, .. } in counterparts {
            restored.unsaved_others += usize::from(places.fill_in(store, person).is_err());
        }
        places
    }

    fn fill_in(&self, store: &dyn Store, copy: &Person) -> Result<(), CannotSave> {
        let id = self.here(copy.id).ok_or(CannotSave)?;
        let name = People::read(store).distinct_name(id, &copy.name);
        let terms = copy.terms.map(|terms| Terms { seats: self.seats(terms.seats), ..terms });
        people::change(store, id, |person| {
            if person.name.is_empty() {
                person.name = name;
            }
            for identity in identities(copy) {
                if !person.identities.contains(&identity) {
                    person.identities.push(identity);
                }
            }
            for &rules in &copy.house_rules {
                if !person.house_rules.iter().any(|known| known.is_same_game(rules)) {
                    person.house_rules.push(rules);
                }
            }
            person.terms = person.terms.or(terms);
            person.friend = person.friend.or(copy.friend.and_then(|id| self.here(id)));
            person.level = person.level.or(copy.level);
            person.has_done_tutorial |= copy.has_done_tutorial;
            person.lessons |= copy.lessons;
            person.openings |= copy.openings;
            person.endings |= copy.endings;
            person.practised_at = person.practised_at.max(copy.practised_at);
            person.sees_threats |= copy.sees_threats;
        })
    }

    /// One whom the file does not list keeps their number.
    fn here(&self, id: PersonId) -> Option<PersonId> {
        self.0.get(&id).copied().unwrap_or(Some(id))
    }

    pub fn seats(&self, seats: Seats) -> Seats {
        Seats(BySide::from_fn(|side| match seats[side] {
            Player::Person(id) => self.here(id).map_or(Player::Stranger, Player::Person),
            other => other,
        }))
    }
}
