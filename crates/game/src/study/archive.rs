//! The history file: the games, and after them the studies and the people.

use super::Shelf;
use super::household::{self, Household};
use crate::play::fields::Fields;
use crate::play::history::{self, NotAHistoryFile, Restored};
use crate::play::store::{CannotSave, Store};

/// `games` may hold more than the shelf's store had room for.
pub fn export(games: &dyn Store, shelf: &Shelf) -> String {
    let lines = shelf.texts().into_iter().chain(household::lines(&shelf.store));
    lines.fold(history::export(games), |file, line| file + &line.replace('\n', "%0A") + "\n")
}

/// Whether a file would hold anything of the people.
pub fn has_people(shelf: &Shelf) -> bool {
    !household::lines(&shelf.store).is_empty()
}

/// It removes nothing, and a second time it changes nothing. The number is that of the new studies.
pub fn restore(shelf: &Shelf, file: &str) -> Result<(Restored, usize), NotAHistoryFile> {
    let has = |line: &str, key| Fields::new(line).has(key);
    // The other lines are left blank, so that each game keeps the number of its line.
    let people = Household::of_file(&*shelf.store, file);
    let games = file.lines().map(|it| match has(it, "study") || household::is_its_line(it) {
        true => String::new(),
        false => people.game(it.trim()),
    });
    let mut restored = history::restore(&*shelf.store, &Vec::from_iter(games).join("\n"))?;
    let mut studies = 0;
    for (number, line) in (1..).zip(file.lines().map(str::trim)) {
        let taken = if has(line, "study") {
            shelf.restore(line).map(|saved| {
                saved.map(|is_new| {
                    *if is_new { &mut studies } else { &mut restored.already_here } += 1
                })
            })
        } else if household::is_its_line(line) {
            people.restore(&shelf.store, line)
        } else {
            continue;
        };
        match taken {
            Ok(Ok(())) => {}
            Ok(Err(CannotSave)) => restored.unsaved += 1,
            Err(cause) => restored.unreadable.push((number, cause)),
        }
    }
    restored.unreadable.sort_by_key(|&(number, _)| number);
    Ok((restored, studies))
}
