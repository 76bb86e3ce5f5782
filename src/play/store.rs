//! Keeping games and settings in a key-value store that several tabs share.
//!
//! Each game has a key of its own, and a tab never writes over a value that it has not seen.

use super::entry;
pub use super::entry::Unreadable;
use super::{GameId, Millis, Session, Settings, StoneSet, Theme};
use crate::texts::Language;

pub const SETTINGS_KEY: &str = "dokuz-tas:settings";
const CURRENT_KEY: &str = "dokuz-tas:current";
pub(super) const GAME_PREFIX: &str = "dokuz-tas:game:";
const ASIDE_PREFIX: &str = "dokuz-tas:aside:";

/// Storage is full or denied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CannotSave;

/// The browser's local storage, or a map in tests.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), CannotSave>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

pub(super) fn game_key(id: GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}

/// A stored game, with its clock running on from `now`.
pub fn load(store: &dyn Store, id: GameId, now: Millis) -> Result<Option<Session>, Unreadable> {
    let Some(text) = store.get(&game_key(id)) else { return Ok(None) };
    let session = entry::read(&text, now)?;
    if session.saved.id == id { Ok(Some(session)) } else { Err(Unreadable::Damaged) }
}

/// The game that was last on a board.
pub fn load_current(store: &dyn Store, now: Millis) -> Result<Option<Session>, Unreadable> {
    let Some(text) = store.get(CURRENT_KEY) else { return Ok(None) };
    load(store, read_current(&text)?, now)
}

fn read_current(text: &str) -> Result<GameId, Unreadable> {
    entry::fields(text)?.get("game").and_then(|id| GameId::parse(&id)).ok_or(Unreadable::Damaged)
}

/// One tab's hold on its game.
#[derive(Debug, Default)]
pub struct Keeper {
    /// The stored value as this tab last read or wrote it.
    seen: Option<String>,
}

impl Keeper {
    /// Takes hold of a game that was just loaded or made, and makes it the one to resume.
    /// A blank game that it replaces is dropped.
    pub fn switch(&mut self, store: &dyn Store, from: Option<&Session>, to: &Session) {
        if let Some(left) = from.filter(|left| left.is_blank() && left.saved.id != to.saved.id) {
            let key = game_key(left.saved.id);
            if store.get(&key) == self.seen {
                store.remove(&key);
            }
        }
        self.seen = store.get(&game_key(to.saved.id)).filter(|text| entry::read(text, 0).is_ok());
        // If this fails, so does the next save, which says so.
        let _ = set_current(store, to.saved.id);
    }

    /// Where another tab has taken the game another way, this one goes on under `spare_id`.
    pub fn save(
        &mut self,
        store: &dyn Store,
        session: &mut Session,
        spare_id: GameId,
    ) -> Result<(), CannotSave> {
        let mut text = entry::write(session);
        if self.seen.as_ref() == Some(&text) {
            return Ok(());
        }
        let stored = store.get(&game_key(session.saved.id));
        if let Some(theirs) = stored.filter(|stored| Some(stored) != self.seen.as_ref()) {
            match entry::read(&theirs, 0).map(|theirs| theirs.saved) {
                Ok(theirs) if session.saved.continues(&theirs) => {}
                Ok(theirs) if theirs.continues(&session.saved) => return Ok(()),
                _ => {
                    session.saved.id = spare_id;
                    text = entry::write(session);
                }
            }
        }
        store.set(&game_key(session.saved.id), &text)?;
        self.seen = Some(text);
        set_current(store, session.saved.id)
    }
}

fn set_current(store: &dyn Store, id: GameId) -> Result<(), CannotSave> {
    let mut out = entry::writer();
    out.put("game", &id);
    replace(store, CURRENT_KEY, &out.0, |old| read_current(old).is_ok())
}

/// The stored settings, with `defaults` for what they leave out.
pub fn load_settings(store: &dyn Store, defaults: Settings) -> Result<Settings, Unreadable> {
    let Some(text) = store.get(SETTINGS_KEY) else { return Ok(defaults) };
    let fields = entry::fields(&text)?;
    let id = |key| fields.get(key).unwrap_or_default();
    let switch = |key, default| fields.number(key).map_or(default, |number| number != 0);
    Ok(Settings {
        language: Language::from_tag(&id("lang")).unwrap_or(defaults.language),
        theme: Theme::from_id(&id("theme")).unwrap_or(defaults.theme),
        stones: StoneSet::from_id(&id("stones")).unwrap_or(defaults.stones),
        coordinates: switch("coordinates", defaults.coordinates),
        sound: switch("sound", defaults.sound),
    })
}

pub fn save_settings(store: &dyn Store, settings: Settings) -> Result<(), CannotSave> {
    let mut out = entry::writer();
    out.put("lang", &settings.language.id());
    out.put("theme", &settings.theme.id());
    out.put("stones", &settings.stones.id());
    out.put("coordinates", &u8::from(settings.coordinates));
    out.put("sound", &u8::from(settings.sound));
    replace(store, SETTINGS_KEY, &out.0, |old| entry::fields(old).is_ok())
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
