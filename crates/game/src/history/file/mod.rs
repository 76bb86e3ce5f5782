//! The history file: a heading, and then a line for each game, study and person, as it is stored.

mod people;

use self::people::People;
use super::{Restored, add};
use crate::fields::Fields;
use crate::storage::{CannotSave, Store, Unreadable, game_text, games};
use crate::study::Studies;

const HEADING: &str = "dokuz-tas history";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAHistoryFile;

/// Whether a text begins as a history file does, whatever an editor has put before the heading.
pub fn is_history(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| line.ends_with(HEADING))
}

/// Whether a file would hold anything of the people.
pub fn has_people(store: &dyn Store) -> bool {
    !people::lines(store).is_empty()
}

pub fn export(store: &dyn Store, studies: &Studies) -> String {
    let is_kept = |text: &String| game_text::summarise(text) != Ok(None);
    let mut games = Vec::from_iter(games::all(store).filter(is_kept));
    games.sort_unstable();
    let lines = games.into_iter().chain(studies.texts()).chain(people::lines(store));
    lines.fold(format!("{HEADING}\n"), |file, line| file + &line.replace('\n', "%0A") + "\n")
}

/// Adds what a file holds. It removes nothing, and a second time it changes nothing.
pub fn restore(
    store: &dyn Store,
    studies: &Studies,
    file: &str,
) -> Result<Restored, NotAHistoryFile> {
    if !is_history(file) {
        return Err(NotAHistoryFile);
    }
    let (people, mut restored) = (People::of_file(store, file), Restored::default());
    for (number, line) in lines(file).skip(1) {
        let read = if Fields::new(line).has("study") {
            studies.restore(line).map(|added| match added {
                Ok(true) => restored.studies += 1,
                Ok(false) => restored.already_here += 1,
                Err(CannotSave) => restored.unsaved += 1,
            })
        } else if people::is_its_line(line) {
            people.restore(store, line).map(|saved| restored.unsaved += usize::from(saved.is_err()))
        } else {
            restore_game(store, &people, line).map(|added| restored.count_game(added))
        };
        if let Err(cause) = read {
            restored.unreadable.push((number, cause));
        }
    }
    Ok(restored)
}

fn restore_game(
    store: &dyn Store,
    people: &People,
    line: &str,
) -> Result<Result<bool, CannotSave>, Unreadable> {
    let mut session = game_text::read(line, 0)?;
    session.person = people.here(session.person);
    if session.has_room() {
        games::note_live_games(store, true);
    }
    Ok(add(store, session))
}

/// Those that are not blank, numbered from 1.
fn lines(file: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(file.lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty())
}
