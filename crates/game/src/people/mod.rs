//! The people who play on this device, and what each has of their own.

pub mod class;
mod person;
mod personal;

use record::Study;
use rules::{BySide, Side};

pub use self::person::{Person, PersonId, add, change, choose, chosen, identify, remove};
pub use self::personal::PersonalStore;
use crate::storage::Store;
use crate::{Player, SavedGame, Seats};

/// Everyone on a device, with the first person first. No two of them have one name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct People(Vec<Person>);

impl People {
    pub fn read(store: &dyn Store) -> Self {
        let mut people = Self(Vec::new());
        for id in person::ids(store) {
            let person = Person::load(store, id);
            people.0.push(Person { name: people.distinct_name(id, &person.name), ..person });
        }
        people
    }

    pub fn all(&self) -> &[Person] {
        &self.0
    }

    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.0.iter().find(|person| person.id == id)
    }

    /// The first person stands in for one who has been removed.
    pub fn get_or_first(&self, id: PersonId) -> &Person {
        self.get(id).unwrap_or(&self.0[0])
    }

    /// Whether anyone has been named or added, so that it matters who is playing.
    pub fn are_told_apart(&self) -> bool {
        self.0.len() > 1 || !self.0[0].name.is_empty()
    }

    fn named(&self, name: &str) -> impl Iterator<Item = &Person> {
        self.0.iter().filter(move |person| !name.is_empty() && person.name == name)
    }

    fn has_name(&self, name: &str) -> bool {
        self.named(name).next().is_some()
    }

    /// The name that a person wants, with a number if someone else has it.
    pub fn distinct_name(&self, id: PersonId, wanted: &str) -> String {
        let (mut name, mut number) = (wanted.to_owned(), 1_usize);
        while self.named(&name).any(|other| other.id != id) {
            number += 1;
            name = format!("{wanted} ({number})");
        }
        name
    }

    /// Gives a game's people the names that they have now. One who has been removed becomes a
    /// stranger, under the name that the game has kept.
    pub fn introduce(&self, seats: &mut Seats, names: &mut BySide<String>) {
        for side in Side::BOTH {
            match seats[side].person().map(|id| self.get(id)) {
                Some(None) => seats[side] = Player::Stranger,
                Some(Some(person)) if !person.name.is_empty() => {
                    names[side].clone_from(&person.name);
                }
                _ => {}
            }
        }
    }

    fn is_private(&self, player: Player, name: &str) -> bool {
        player.person().is_some() || self.has_name(name)
    }

    /// A game as a link may carry it: without the name of anyone on this device.
    pub fn conceal(&self, saved: &SavedGame) -> SavedGame {
        let mut saved = saved.clone();
        for side in Side::BOTH {
            if self.is_private(saved.seats[side], &saved.names[side]) {
                saved.names[side].clear();
            }
        }
        saved
    }

    /// The same for a study, in any of whose tags a name may stand. `seats` are those of its game.
    pub fn conceal_in_study(&self, study: &Study, seats: Seats) -> Study {
        let mut concealed = study.clone();
        for (name, value) in study.tags().all() {
            let side =
                Side::BOTH.into_iter().find(|side| side.to_string().eq_ignore_ascii_case(name));
            if self.is_private(side.map_or(Player::Stranger, |side| seats[side]), value) {
                concealed.set_tag(name, "");
            }
        }
        concealed
    }
}
