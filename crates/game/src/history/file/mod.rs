//! The history file: a heading, and then a line for each game, study and person, as it is stored.

mod matching;
mod people;

use std::cmp::Reverse;

pub use self::matching::Counterpart;
use self::people::{Belonging, Places};
use super::{Restored, add};
use crate::fields::Fields;
use crate::people::Person;
use crate::storage::{CannotSave, Reserve, Store, Unreadable, game_text, games};
use crate::study::{StoredStudy, Studies};
use crate::{GameId, Session};

const HEADING: &str = "dokuz-tas history";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAHistoryFile;

/// Whether a file lets its holder play on in this device's live games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveKeys {
    Withheld,
    Included,
}

/// Whether a text begins as a history file does, whatever an editor has put before the heading.
pub fn is_history(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| line.ends_with(HEADING))
}

/// Whether a file would hold anything of the people.
pub fn has_people(store: &dyn Store) -> bool {
    !people::lines(store).is_empty()
}

/// `random` becomes the identity of a first person who has none yet.
pub fn export(store: &dyn Store, studies: &Studies, keys: LiveKeys, random: u32) -> String {
    crate::people::identify(store, random);
    let is_kept = |text: &String| game_text::summarise(text) != Ok(None);
    let written = |text: String| match keys {
        LiveKeys::Withheld => game_text::without_keys(&text),
        LiveKeys::Included => text,
    };
    let mut games = Vec::from_iter(games::all(store).filter(is_kept).map(written));
    games.sort_unstable();
    let lines = games.into_iter().chain(studies.texts()).chain(people::lines(store));
    lines.fold(format!("{HEADING}\n"), |file, line| file + &line.replace('\n', "%0A") + "\n")
}

/// All that a file holds. Its people have the numbers that they had on their own device.
#[derive(Default)]
pub struct HistoryFile {
    people: Vec<Person>,
    belongings: Vec<Belonging>,
    studies: Vec<StoredStudy>,
    /// The latest first.
    games: Vec<Session>,
    unreadable: Vec<(usize, Unreadable)>,
}

impl HistoryFile {
    pub fn read(text: &str) -> Result<Self, NotAHistoryFile> {
        if !is_history(text) {
            return Err(NotAHistoryFile);
        }
        let mut file = Self::default();
        for (number, line) in lines(text).skip(1) {
            if let Err(cause) = file.read_line(line) {
                file.unreadable.push((number, cause));
            }
        }
        file.games.sort_by_key(|game| Reverse(game.saved().played_at));
        // A first person who has no name, terms or lessons has no line either.
        let first = Person::default();
        let has_things = file.games.iter().any(|game| game.seats().side_of(first.id).is_some())
            || file.belongings.iter().any(|belonging| belonging.owner == first.id);
        if has_things && file.people.iter().all(|person| person.id != first.id) {
            file.people.insert(0, first);
        }
        Ok(file)
    }

    fn read_line(&mut self, line: &str) -> Result<(), Unreadable> {
        let fields = Fields::new(line);
        if fields.has("study") {
            self.studies.push(StoredStudy::read(line)?);
        } else if fields.has("player") {
            let person = Person::read(line)?;
            self.people.retain(|earlier| earlier.id != person.id);
            self.people.push(person);
        } else if fields.has("puzzles") || fields.has("card") {
            self.belongings.push(Belonging::read(line)?);
        } else {
            self.games.push(game_text::read(line, 0)?);
        }
        Ok(())
    }

    /// Who each of its people is on this device, as far as that can be told.
    pub fn counterparts(&self, store: &dyn Store) -> Vec<Counterpart> {
        matching::counterparts(&self.people, store)
    }

    /// Adds what it holds, what is hardest to replace first, and leaves room to play. It removes
    /// nothing, and a second time it changes nothing.
    pub fn restore(
        &self,
        store: &dyn Store,
        studies: &Studies,
        counterparts: &[Counterpart],
    ) -> Restored {
        let mut restored = Restored { unreadable: self.unreadable.clone(), ..Restored::default() };
        let places = Places::settle(store, counterparts, &mut restored);
        for belonging in &self.belongings {
            restored.unsaved_others += usize::from(belonging.restore(store, &places).is_err());
        }
        let (reserve, mut games) = (Reserve::of(store), Vec::from_iter(&self.games));
        for study in &self.studies {
            // A study goes wherever its game does.
            let game = games.iter().position(|game| game.saved().id == study.id());
            let game = game.map(|index| games.remove(index));
            let id = game.map(|game| restore_game(&reserve, game, &places, &mut restored));
            match studies.restore(study, id.unwrap_or(study.id())) {
                Ok(true) => restored.studies += 1,
                Ok(false) => restored.already_here += 1,
                Err(CannotSave) => restored.unsaved_others += 1,
            }
        }
        for game in games {
            restore_game(&reserve, game, &places, &mut restored);
        }
        drop(reserve);
        if self.games.iter().any(Session::has_room) {
            games::note_live_games(store, true);
        }
        restored
    }
}

/// Gives its identity here.
fn restore_game(
    store: &dyn Store,
    game: &Session,
    places: &Places,
    restored: &mut Restored,
) -> GameId {
    let mut game = game.clone();
    game.saved.seats = places.seats(game.seats());
    let (id, added) = add(store, game);
    restored.count_game(added);
    id
}

/// Those that are not blank, numbered from 1.
fn lines(file: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(file.lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty())
}
