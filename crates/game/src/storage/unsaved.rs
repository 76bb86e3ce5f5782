//! The store as one tab knows it when storage is full.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::games::game_key;
use super::{CannotSave, Store, game_text};
use crate::{GameId, Session};

/// A store as it would be with the games that it had no room for. They are for reading alone.
#[derive(Clone)]
pub struct WithUnsaved {
    store: Rc<dyn Store>,
    /// By key.
    games: BTreeMap<String, String>,
}

impl WithUnsaved {
    pub(crate) fn new(store: Rc<dyn Store>, games: &[Session]) -> Self {
        let keyed = |game: &Session| (game_key(game.saved().id), game_text::write(game));
        Self { store, games: games.iter().map(keyed).collect() }
    }

    pub fn is_unsaved(&self, id: GameId) -> bool {
        self.games.contains_key(&game_key(id))
    }
}

impl Store for WithUnsaved {
    fn get(&self, key: &str) -> Option<String> {
        self.games.get(key).cloned().or_else(|| self.store.get(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotSave> {
        self.store.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.store.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.retain(|key| !self.games.contains_key(key));
        keys.extend(self.games.keys().cloned());
        keys
    }
}
