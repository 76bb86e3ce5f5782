//! A key-value store that several tabs share, and that may be full.

const ASIDE_PREFIX: &str = "dokuz-tas:aside:";

/// Storage is full or denied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CannotSave;

/// The browser's local storage, or a map in tests.
pub trait Store {
    /// The value under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Writes a value, or leaves the old one.
    fn set(&self, key: &str, value: &str) -> Result<(), CannotSave>;
    /// Removes a key, if it is there.
    fn remove(&self, key: &str);
    /// Every key, in any order.
    fn keys(&self) -> Vec<String>;
}

/// Writes a value, first copying an unreadable old one to a key of its own.
pub fn replace(
    store: &dyn Store,
    key: &str,
    value: &str,
    is_readable: fn(&str) -> bool,
) -> Result<(), CannotSave> {
    if let Some(old) = store.get(key).filter(|old| !is_readable(old)) {
        let mut keys = (1_u32..).map(|number| format!("{ASIDE_PREFIX}{number}:{key}"));
        store.set(&keys.find(|key| store.get(key).is_none()).ok_or(CannotSave)?, &old)?;
    }
    store.set(key, value)
}
