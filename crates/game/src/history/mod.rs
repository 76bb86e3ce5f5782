//! All the games that a store holds: listing, finding and deleting them, and what they add up to.

pub mod file;
pub mod filter;
mod import;
pub mod ladder;
pub mod losses;
mod summary;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use engine::Level;

pub(crate) use self::import::add;
pub use self::import::{Restored, import};
pub use self::summary::Summary;
use crate::link::comma_list;
use crate::people::{People, PersonId};
use crate::storage::games::{self, game_key};
use crate::storage::{self, Store, Unreadable, game_text};
use crate::{GameId, SavedGame, live};

const DELETED_KEY: &str = "dokuz-tas:deleted";
/// How many deletions are remembered: more than a tab has steps to go back.
const DELETIONS_KEPT: usize = 200;

/// Every game of a store.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// The latest first.
    pub games: Vec<Summary>,
    /// Games that are damaged or from a later release. They stay as they are, and are exported.
    pub unreadable: usize,
}

impl History {
    pub fn read(store: &dyn Store) -> Self {
        let mut history = Self::default();
        for text in games::all(store) {
            match game_text::summarise(&text) {
                Ok(summary) => history.games.extend(summary),
                Err(_) => history.unreadable += 1,
            }
        }
        let people = People::read(store);
        for game in &mut history.games {
            people.introduce(&mut game.seats, &mut game.names);
        }
        history.games.sort_unstable_by_key(|game| Reverse((game.played_at, game.id)));
        history
    }

    /// Only the games in which a person sits.
    pub fn of(mut self, person: PersonId) -> Self {
        self.games.retain(|game| game.seats.side_of(person).is_some());
        self
    }

    /// The levels against which a game was finished on this device, from the weakest. All ratings
    /// count as the latest one.
    pub fn results_by_level(&self) -> Vec<(Level, Results)> {
        let (mut all, mut rated) = (BTreeMap::<Level, Results>::new(), None);
        for (level, won) in self.games.iter().filter_map(Summary::score_against_computer) {
            let row =
                if matches!(level, Level::Rated(_)) { *rated.get_or_insert(level) } else { level };
            all.entry(row).or_default().count(won);
        }
        all.into_iter().collect()
    }
}

/// Every game that can be read, in no order.
pub(crate) fn summaries(store: &dyn Store) -> Vec<Summary> {
    games::all(store).filter_map(|text| game_text::summarise(&text).ok()?).collect()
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
    pub(crate) fn count(&mut self, won: Option<bool>) {
        match won {
            Some(true) => self.wins += 1,
            Some(false) => self.losses += 1,
            None => self.draws += 1,
        }
    }
}

/// A whole game, with every turn checked.
pub fn game(store: &dyn Store, id: GameId) -> Result<Option<SavedGame>, Unreadable> {
    Ok(storage::load_game(store, id, 0)?.map(|session| session.saved))
}

/// Deletes games, the latest first, with what was found of them. A live one is resigned.
pub fn delete(store: &dyn Store, ids: &[GameId]) {
    for &id in ids {
        let text = store.get(&game_key(id)).unwrap_or_default();
        store.remove(&game_key(id));
        live::note_deleted(store, &text);
        losses::forget(store, id);
    }
    let (earlier, mut out) = (deleted(store), storage::writer());
    let ids =
        ids.iter().map(GameId::to_string).chain(earlier.split_terminator(',').map(str::to_owned));
    out.put("games", comma_list(ids.take(DELETIONS_KEPT)));
    // Without room for this, the games are deleted all the same.
    let _ = store.set(DELETED_KEY, &out.0);
}

/// An address that the browser remembers must not bring such a game back.
pub(crate) fn was_deleted(store: &dyn Store, id: GameId) -> bool {
    deleted(store).split(',').any(|text| GameId::parse(text) == Some(id))
}

fn deleted(store: &dyn Store) -> String {
    let text = store.get(DELETED_KEY).unwrap_or_default();
    storage::fields(&text).ok().and_then(|fields| fields.get("games")).unwrap_or_default()
}
