//! Adding games from elsewhere to the store, each once.

use std::collections::BTreeSet;

use crate::storage::games::{self, game_key};
use crate::storage::{self, CannotSave, Reserve, Store, Unreadable, game_text};
use crate::{GameId, Millis, SavedGame, Session, link};

/// What came of a history file, or of the games of a record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Games that were new here, or of which the file knew more.
    pub added: usize,
    /// Studies that were new here.
    pub studies: usize,
    pub already_here: usize,
    /// The lines that were skipped, numbered from 1.
    pub unreadable: Vec<(usize, Unreadable)>,
    /// Games that storage had no room for.
    pub unsaved_games: usize,
    /// Studies, people and lines of progress that it had no room for.
    pub unsaved_others: usize,
}

impl Restored {
    /// Whether nothing was left out.
    pub fn is_whole(&self) -> bool {
        self.unsaved_games + self.unsaved_others == 0 && self.unreadable.is_empty()
    }

    pub(super) fn count_game(&mut self, added: Result<bool, CannotSave>) {
        match added {
            Ok(true) => self.added += 1,
            Ok(false) => self.already_here += 1,
            Err(CannotSave) => self.unsaved_games += 1,
        }
    }
}

/// Adds the games of a record, but for those that are here already.
pub fn import(store: &dyn Store, games: Vec<SavedGame>, now: Millis) -> Restored {
    let links = games::all(store).filter_map(|text| game_text::link_in(&text).map(str::to_owned));
    let here: BTreeSet<String> = links.collect();
    let (store, mut restored) = (Reserve::of(store), Restored::default());
    for saved in games {
        let link = link::game(&saved);
        let id = if saved.id == GameId::default() { GameId::of_text(&link) } else { saved.id };
        let is_here = here.contains(&link);
        restored.count_game(if is_here {
            Ok(false)
        } else {
            add(&store, Session::of_link(saved, id, now)).1
        });
    }
    restored
}

/// The game's identity here, and whether it added anything. A game whose identity another has
/// taken gets the next free one.
pub fn add(store: &dyn Store, mut session: Session) -> (GameId, Result<bool, CannotSave>) {
    // The default is no identity, and would not be written.
    session.saved.id.0 = session.saved.id.0.max(1);
    loop {
        match storage::load_game(store, session.saved.id, 0) {
            Ok(None) => break,
            Ok(Some(mut here)) => {
                // Joining gives counts to just the games that have a seat, which is no news.
                here.count_changes(here.game().turns().len());
                if here.seats().facing_friend().is_none() {
                    here.saved.counts = None;
                }
                let before = game_text::write(&here);
                if here.restore(&session).is_some() {
                    if game_text::write(&here) == before {
                        return (here.saved.id, Ok(false));
                    }
                    session = here;
                    break;
                }
            }
            Err(_) => {}
        }
        session.saved.id = session.saved.id.next();
    }
    let id = session.saved.id;
    (id, store.set(&game_key(id), &game_text::write(&session)).map(|()| true))
}
