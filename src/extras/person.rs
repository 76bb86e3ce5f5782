//! Whoever is playing at this device, as the screens reach them.

use std::rc::Rc;

use game::play::people::{self, Own, Person, PersonId};
use game::play::store::CannotSave;
use texts::{Locale, Text, msg};

use crate::kit::storage::{self, BrowserStore};

pub const UNSAVED: Text = msg!("This browser's storage is full or denied, so this is not kept.");

pub fn current() -> Person {
    Person::current(&BrowserStore::open())
}

pub fn own_store(id: PersonId) -> Own {
    Own::new(Rc::new(BrowserStore::open()), id)
}

pub fn change(id: PersonId, change: impl FnOnce(&mut Person)) -> Result<(), CannotSave> {
    people::change(&BrowserStore::open(), id, change).inspect(|()| storage::announce_change())
}

/// For one who has given no name, too.
pub fn name(person: &Person, language: Locale) -> String {
    if person.name.is_empty() { msg!("No name yet").get(language) } else { &person.name }.to_owned()
}
