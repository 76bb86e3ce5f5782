//! The keys that each person has to themselves.

use super::PersonId;
use crate::storage::{CannotSave, Store};

const COMMON: &str = "dokuz-tas:";

/// One person's part of a store, for their puzzles, their mistakes and their keys in live play.
/// The first person's is the store itself.
pub struct PersonalStore<'a> {
    store: &'a dyn Store,
    prefix: String,
}

impl<'a> PersonalStore<'a> {
    pub fn new(store: &'a dyn Store, id: PersonId) -> Self {
        let prefix = if id.0 == 0 { COMMON.to_owned() } else { format!("{COMMON}of:{}:", id.0) };
        Self { store, prefix }
    }

    fn key(&self, key: &str) -> String {
        key.replacen(COMMON, &self.prefix, 1)
    }
}

impl Store for PersonalStore<'_> {
    fn get(&self, key: &str) -> Option<String> {
        self.store.get(&self.key(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotSave> {
        self.store.set(&self.key(key), value)
    }

    fn remove(&self, key: &str) {
        self.store.remove(&self.key(key));
    }

    fn keys(&self) -> Vec<String> {
        let own = |key: String| Some(format!("{COMMON}{}", key.strip_prefix(&self.prefix)?));
        self.store.keys().into_iter().filter_map(own).collect()
    }
}
