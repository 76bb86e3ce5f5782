//! Many people at once: adding them from a pasted list, and how far each has come.

use rules::Rules;

use super::{People, Person, PersonId};
use crate::history::History;
use crate::history::ladder::Ladder;
use crate::history::losses::{self, Kind};
use crate::puzzles::{Progress, Rating};
use crate::storage::{CannotSave, Store};
use crate::{Millis, people};

/// More than any class, so a longer list is some other text.
pub const MOST_NAMES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListError {
    NoNames,
    TooMany,
    /// Storage was full after so many.
    Unsaved(usize),
}

/// Each line is a name, whatever numbers, bullets or further columns a register gives it. In a
/// single line, the names stand between commas.
pub fn names_in(text: &str) -> Vec<String> {
    let lines = Vec::from_iter(
        text.split(['\r', '\n']).filter(|line| line.chars().any(char::is_alphabetic)),
    );
    let is_between = |letter| ",;\t،，、".contains(letter);
    let entries = match lines[..] {
        [only] if !only.contains('\t') => only.split(is_between).collect(),
        _ => lines,
    };
    let name = |entry: &str| {
        let entry = entry.trim_start_matches(|letter: char| !letter.is_alphabetic());
        let cells = entry.split(is_between).filter(|cell| cell.chars().any(char::is_alphabetic));
        let words = cells.flat_map(|cell| cell.trim_matches(['"', ' ']).split_whitespace());
        Vec::from_iter(words).join(" ")
    };
    entries.into_iter().map(name).filter(|name| !name.is_empty()).collect()
}

/// Adds those of a list who are not here yet, and gives their number and that of the others.
pub fn add_all(store: &dyn Store, text: &str, seed: u64) -> Result<[usize; 2], ListError> {
    let (names, mut random) = (names_in(text), fastrand::Rng::with_seed(seed));
    if names.is_empty() || names.len() > MOST_NAMES {
        return Err(if names.is_empty() { ListError::NoNames } else { ListError::TooMany });
    }
    let (mut listed, mut added) = (People(Vec::new()), 0);
    for name in &names {
        // Two of one name get the same numbers each time, so the list can be pasted again.
        let name = listed.distinct_name(PersonId(u32::MAX), &crate::link::values::kept_name(name));
        listed.0.push(Person { name: name.clone(), ..Person::default() });
        if !People::read(store).has_name(&name) {
            let stored = people::add(store, random.u32(..))
                .and_then(|id| people::change(store, id, |it| it.name = name));
            stored.map_err(|CannotSave| ListError::Unsaved(added))?;
            added += 1;
        }
    }
    people::identify(store, random.u32(..));
    Ok([added, names.len() - added])
}

/// One person's row of the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub lessons: u32,
    pub puzzles: usize,
    pub rating: Option<Rating>,
    /// Of a game, a lesson, a puzzle or a drill.
    pub last_active: Option<Millis>,
    /// Among their lost games that have been reviewed.
    pub commonest_fault: Option<Kind>,
}

impl Standing {
    /// The rating is that under `rules`.
    pub fn of(store: &dyn Store, history: &History, person: &Person, rules: Rules) -> Self {
        let own = history.games.iter().filter(|game| game.seats.side_of(person.id).is_some());
        let lost = losses::lost_games(history, person.id);
        let faults =
            Vec::from_iter(lost.iter().filter_map(|game| Some(losses::recall(store, game)??.1)));
        let count = |kind: &Kind| faults.iter().filter(|it| *it == kind).count();
        Self {
            lessons: person.lessons.count_ones(),
            puzzles: Progress::of(store, person.id, false).solved(),
            rating: Ladder::new(&history.games, person.id, rules).strength(),
            last_active: own.map(|game| game.played_at).chain(person.practised_at).max(),
            // Of equally common ones, the plainest.
            commonest_fault: Kind::ALL
                .into_iter()
                .rev()
                .filter(|kind| count(kind) > 0)
                .max_by_key(count),
        }
    }
}
