//! Keeping room to play while many games are added.

use std::cell::Cell;

use super::{CannotSave, Store};

const KEY: &str = "dokuz-tas:reserve";
/// About two hundred games.
const CHARACTERS: usize = 100_000;

/// A store in which some room is taken until this is dropped, as a browser does not tell how much
/// is left. Once a value has not fitted, no later one is written, however small.
pub struct Reserve<'a> {
    store: &'a dyn Store,
    has_room: Cell<bool>,
}

impl<'a> Reserve<'a> {
    pub fn of(store: &'a dyn Store) -> Self {
        Self { store, has_room: store.set(KEY, &" ".repeat(CHARACTERS)).is_ok().into() }
    }
}

impl Drop for Reserve<'_> {
    fn drop(&mut self) {
        self.store.remove(KEY);
    }
}

impl Store for Reserve<'_> {
    fn get(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotSave> {
        self.has_room.set(self.has_room.get() && self.store.set(key, value).is_ok());
        if self.has_room.get() { Ok(()) } else { Err(CannotSave) }
    }

    fn remove(&self, key: &str) {
        self.store.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.store.keys()
    }
}
