//! Who the people of a history file are on this device. Identities tell, and names never do.

use crate::history::History;
use crate::mistakes;
use crate::people::{People, Person, PersonId};
use crate::puzzles::Progress;
use crate::storage::Store;

/// One person of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterpart {
    pub person: Person,
    /// Who they are here, unless they are new.
    pub here: Option<PersonId>,
    /// `here` is only a guess, which the player has to confirm or change.
    pub is_doubtful: bool,
}

pub fn counterparts(file: &[Person], store: &dyn Store) -> Vec<Counterpart> {
    let people = People::read(store);
    let mut free = Vec::from_iter(people.all());
    let known = Vec::from_iter(file.iter().map(|it| take(&mut free, |here| is_same(here, it))));
    let counterpart = |(person, known): (&Person, Option<PersonId>)| {
        let (here, is_doubtful) = match known {
            Some(here) => (Some(here), false),
            None => without_identity(person, &mut free, store),
        };
        Counterpart { person: person.clone(), here, is_doubtful }
    };
    file.iter().zip(known).map(counterpart).collect()
}

/// Nobody here is the counterpart of two.
fn take(free: &mut Vec<&Person>, is_it: impl Fn(&Person) -> bool) -> Option<PersonId> {
    let index = free.iter().position(|person| is_it(person))?;
    Some(free.remove(index).id)
}

/// All that a person is known by. Any number but the first person's was drawn at random.
pub fn identities(person: &Person) -> impl Iterator<Item = u32> {
    let number = Some(person.id.0).filter(|_| person.id != PersonId::FIRST);
    person.identities.iter().copied().chain(number)
}

fn is_same(one: &Person, other: &Person) -> bool {
    identities(one).any(|identity| identities(other).any(|it| it == identity))
}

/// For one whose identity nobody here has: who they are, and whether that is in doubt.
fn without_identity(
    person: &Person,
    free: &mut Vec<&Person>,
    store: &dyn Store,
) -> (Option<PersonId>, bool) {
    let is_first = |it: &Person| person.id == PersonId::FIRST && it.id == PersonId::FIRST;
    let (is_named, is_old) = (!person.name.is_empty(), person.identities.is_empty());
    // Two devices on which nobody has given a name have one player.
    let is_plainly = |it: &Person| it.name.is_empty() && (!is_named || is_unused(it, store));
    if let Some(first) = take(free, |it| is_first(it) && is_plainly(it)) {
        return (Some(first), false);
    }
    let is_namesake = |it: &Person| is_named && it.name == person.name;
    let namesake = take(free, |it| is_old && is_namesake(it));
    let guess =
        namesake.or_else(|| take(free, |it| is_first(it) && (!is_named || it.name.is_empty())));
    // A first person with no identity may have changed their name since.
    (guess, guess.is_some() || is_old && person.id == PersonId::FIRST && !free.is_empty())
}

fn is_unused(first: &Person, store: &dyn Store) -> bool {
    first.lessons == 0
        && Progress::text(store).is_none()
        && mistakes::texts(store).next().is_none()
        && History::read(store).of(first.id).games.is_empty()
}
