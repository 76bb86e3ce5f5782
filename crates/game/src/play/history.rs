//! All the games that a store holds: listing, results by level, and one file of them all.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::entry::game_key;
use super::link::{self, comma_list};
use super::saved::PersonId;
use super::store::{self, CannotSave, Store, Unreadable};
pub use super::summary::{Listed, Summary};
use super::{GameId, Millis, Notes, SavedGame, Session, entry};
use engine::Level;
use rules::Variant;

/// The first line of a history file. Each further line is a stored game, with its own version.
const FILE_HEADING: &str = "dokuz-tas history";
const DELETED_KEY: &str = "dokuz-tas:deleted";
/// How many deletions are remembered: more than a tab has steps to go back.
const DELETIONS_KEPT: usize = 200;
/// The wins or losses in a row after which another level is suggested.
pub const RUN: usize = 3;

/// Every game of a store.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// The latest first.
    pub games: Vec<Listed>,
    /// Games that are damaged or from a later release. They stay as they are, and are exported.
    pub unreadable: usize,
}

impl Listing {
    pub fn read(store: &dyn Store) -> Self {
        let mut listing = Self::default();
        for text in store::games(store) {
            match entry::summarise(&text) {
                Ok(listed) => listing.games.extend(listed),
                Err(_) => listing.unreadable += 1,
            }
        }
        let latest_first = |game: &Listed| Reverse((game.summary.played_at, game.summary.id));
        listing.games.sort_unstable_by_key(latest_first);
        listing
    }

    /// Only the games of one person.
    pub fn of(mut self, person: PersonId) -> Self {
        self.games.retain(|game| game.person == person);
        self
    }

    /// The games that were played on this device, which alone count as its results.
    pub fn played_here(&self) -> History {
        let games = self.games.iter().filter(|game| !game.is_guest);
        let games = games.map(|game| game.summary.clone()).collect();
        History { games, unreadable: self.unreadable }
    }
}

/// A person's finished games against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Results {
    /// `None` is a draw.
    pub fn count(&mut self, won: Option<bool>) {
        match won {
            Some(true) => self.wins += 1,
            Some(false) => self.losses += 1,
            None => self.draws += 1,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// The latest first.
    pub games: Vec<Summary>,
    /// Games that are damaged or from a later release. They stay as they are, and are exported.
    pub unreadable: usize,
}

impl History {
    /// The levels against which a game was finished, from the weakest.
    pub fn results_by_level(&self) -> Vec<(Level, Results)> {
        let mut all = Level::ALL.map(|level| (level, Results::default()));
        for (_, level, won) in self.finished_against_computer() {
            let (_, results) = &mut all[level as usize];
            results.count(won);
        }
        all.into_iter().filter(|(_, results)| *results != Results::default()).collect()
    }

    /// The level to try next, if the latest games of a variant were a [`RUN`] of wins or of
    /// losses against `level`.
    pub fn suggested_level(&self, variant: Variant, level: Level) -> Option<Level> {
        let games = self.finished_against_computer().filter(|(game, ..)| game.variant == variant);
        let run: Vec<_> = games.take(RUN).map(|(_, level, won)| (level, won)).collect();
        let all = |won| run == [(level, Some(won)); RUN];
        let next = if all(true) { level.stronger() } else { level.weaker().filter(|_| all(false)) };
        next.filter(|next| next.is_offered_in(variant))
    }

    /// Each with its level, and whether the person won; `None` is a draw.
    fn finished_against_computer(&self) -> impl Iterator<Item = (&Summary, Level, Option<bool>)> {
        self.games.iter().filter_map(|game| {
            let (person, level) = game.against_computer()?;
            Some((game, level, game.outcome?.winner.map(|winner| winner == person)))
        })
    }
}

/// A whole game, with every turn checked.
pub fn game(store: &dyn Store, id: GameId) -> Result<Option<SavedGame>, Unreadable> {
    Ok(store::load(store, id, 0)?.map(|session| session.saved))
}

pub fn delete(store: &dyn Store, id: GameId) {
    store.remove(&game_key(id));
    let (earlier, mut out) = (deleted(store), entry::writer());
    let ids = [id.to_string()].into_iter().chain(earlier.split_terminator(',').map(str::to_owned));
    out.put("games", &comma_list(ids.take(DELETIONS_KEPT)));
    // Without room for this, the game is deleted all the same.
    let _ = store.set(DELETED_KEY, &out.0);
}

/// An address that the browser remembers must not bring such a game back.
pub fn was_deleted(store: &dyn Store, id: GameId) -> bool {
    deleted(store).split(',').any(|text| GameId::parse(text) == Some(id))
}

fn deleted(store: &dyn Store) -> String {
    let text = store.get(DELETED_KEY).unwrap_or_default();
    entry::fields(&text).ok().and_then(|fields| fields.get("games")).unwrap_or_default()
}

/// The text of a history file.
pub fn export(store: &dyn Store) -> String {
    let games = store::games(store).filter(|text| entry::summarise(text) != Ok(None));
    let mut lines: Vec<String> = games.map(|text| text.replace('\n', "%0A")).collect();
    lines.sort_unstable();
    lines.iter().fold(format!("{FILE_HEADING}\n"), |file, line| file + line + "\n")
}

/// What came of a history file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Games that were new here, or of which the file knew more.
    pub added: usize,
    pub already_here: usize,
    /// The lines that were skipped, numbered from 1.
    pub unreadable: Vec<(usize, Unreadable)>,
    /// Games for which storage had no room.
    pub unsaved: usize,
}

impl Restored {
    fn count(&mut self, added: Result<bool, CannotSave>) {
        match added {
            Ok(true) => self.added += 1,
            Ok(false) => self.already_here += 1,
            Err(CannotSave) => self.unsaved += 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAHistoryFile;

/// Whether a text begins as a history file does, whatever an editor has put before the heading.
pub fn is_file(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| line.ends_with(FILE_HEADING))
}

/// Those that are not blank, numbered from 1.
fn lines(file: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(file.lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty())
}

/// Adds a file's games to the store. It removes nothing, and a second time it changes nothing.
pub fn restore(store: &dyn Store, file: &str) -> Result<Restored, NotAHistoryFile> {
    if !is_file(file) {
        return Err(NotAHistoryFile);
    }
    let mut restored = Restored::default();
    for (number, line) in lines(file).skip(1) {
        let session = entry::read(line, 0);
        if session.as_ref().is_ok_and(Session::has_room) {
            // Without room for this, the game is followed once it is opened.
            let _ = store.set(store::LIVE_KEY, &entry::writer().0);
        }
        match session.map(|session| add(store, session)) {
            Ok(added) => restored.count(added),
            Err(cause) => restored.unreadable.push((number, cause)),
        }
    }
    Ok(restored)
}

/// Adds the games of a record, but for those that are here already. One that has no identity gets
/// that of `identity`, which is given its link.
pub fn import(
    store: &dyn Store,
    games: Vec<(SavedGame, Notes)>,
    identity: fn(&str) -> GameId,
    now: Millis,
) -> Restored {
    let links = store::games(store).filter_map(|text| entry::link_in(&text).map(str::to_owned));
    let here: BTreeSet<String> = links.collect();
    let mut restored = Restored::default();
    for (saved, notes) in games {
        let link = link::game_with_notes(&saved, &notes);
        let id = if saved.id == GameId::default() { identity(&link) } else { saved.id };
        let is_new = !here.contains(&link);
        restored.count(if is_new {
            add(store, Session::of_link(saved, notes, id, now))
        } else {
            Ok(false)
        });
    }
    restored
}

/// Whether it added anything. A game whose identity another has taken gets the next free one.
pub(super) fn add(store: &dyn Store, mut session: Session) -> Result<bool, CannotSave> {
    // The default is no identity, and would not be written.
    session.saved.id.0 = session.saved.id.0.max(1);
    loop {
        match store::load(store, session.saved.id, 0) {
            Ok(None) => break,
            Ok(Some(mut here)) => {
                // Joining gives counts to just the games that have a seat, which is no news.
                here.count_changes(here.game().turns().len());
                here.notes.counts.take_if(|_| here.saved.seat.is_none());
                let before = entry::write(&here);
                if here.restore(&session).is_some() {
                    if entry::write(&here) == before {
                        return Ok(false);
                    }
                    session = here;
                    break;
                }
            }
            Err(_) => {}
        }
        session.saved.id = session.saved.id.next();
    }
    store.set(&game_key(session.saved.id), &entry::write(&session)).map(|()| true)
}
