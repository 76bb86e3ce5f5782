//! A key-value store that several tabs share, and that may be full.

pub(crate) mod game_text;
pub(crate) mod games;
mod memory;
mod reserve;
mod unsaved;

pub use games::{has_left_games, has_live_games, load_game};
pub use memory::MemoryStore;
pub(crate) use reserve::Reserve;
pub use unsaved::WithUnsaved;

use crate::fields::{FieldWriter, Fields};

const VERSION: u64 = 1;
const ASIDE_PREFIX: &str = "dokuz-tas:aside:";

/// Storage is full or denied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CannotSave;

/// Why stored data cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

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

/// Every stored value begins with its format version.
pub(crate) fn writer() -> FieldWriter {
    let mut out = FieldWriter::default();
    out.put("v", VERSION);
    out
}

pub(crate) fn fields(text: &str) -> Result<Fields<'_>, Unreadable> {
    let fields = Fields::new(text);
    match fields.number("v") {
        Some(VERSION) => Ok(fields),
        Some(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// The value of every key that begins so.
pub(crate) fn values(store: &dyn Store, prefix: &str) -> impl Iterator<Item = String> {
    let keys = store.keys().into_iter().filter(move |key| key.starts_with(prefix));
    keys.filter_map(|key| store.get(&key))
}

/// Writes a value, first copying an unreadable old one to a key of its own.
pub(crate) fn replace(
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

/// Tells whether a stored text has changed. The engine's faster CRC-32 has a table of 16 kB, which
/// the first load would carry.
pub(crate) fn checksum(text: &str) -> u32 {
    const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(text.as_bytes())
}
