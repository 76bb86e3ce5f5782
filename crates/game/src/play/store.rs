//! The games and settings in a [`Store`]. Each game has a key of its own.

pub use super::entry::Unreadable;
use super::entry::{CURRENT_KEY, GAME_PREFIX, game_key, read_game_id};
use super::fields::Fields;
pub use super::keeper::Keeper;
use super::{GameId, Millis, Notes, Preferences, SavedGame, Session, StoneSet, Theme, entry, link};
use crate::storage::replace;
pub use crate::storage::{CannotSave, Store};
use texts::Locale;

pub const SETTINGS_KEY: &str = "dokuz-tas:settings";
/// It is there while a stored live game may need its relays.
pub const LIVE_KEY: &str = "dokuz-tas:live";

/// The text of every stored game.
pub fn games(store: &dyn Store) -> impl Iterator<Item = String> {
    let keys = store.keys().into_iter().filter(|key| key.starts_with(GAME_PREFIX));
    keys.filter_map(|key| store.get(&key))
}

/// A stored game that is just what a link with no identity gives.
pub(super) fn find_twin(store: &dyn Store, saved: &SavedGame, notes: &Notes) -> Option<GameId> {
    let mut start = entry::writer();
    link::write_game(&mut start, saved, notes);
    games(store).find_map(|text| {
        let rest = Fields::new(text.strip_prefix(&start.0).filter(|r| r.starts_with("&game="))?);
        let is_plain = !["match", "clock", "seat", "blank"].iter().any(|key| rest.has(key));
        GameId::parse(&rest.get("game")?).filter(|_| is_plain && saved.seat.is_none())
    })
}

/// A store as it would be with the games that it had no room for. They are for reading alone.
pub struct WithUnsaved<S> {
    store: S,
    /// Each with its key.
    games: Vec<(String, String)>,
}

impl<S> WithUnsaved<S> {
    /// `games` are those of [`Tab::unsaved`](super::Tab::unsaved).
    pub fn new(store: S, games: &[String]) -> Self {
        let keyed = |text: &String| Some((game_key(read_game_id(text).ok()?), text.clone()));
        Self { store, games: games.iter().filter_map(keyed).collect() }
    }

    pub fn is_unsaved(&self, id: GameId) -> bool {
        self.games.iter().any(|(key, _)| *key == game_key(id))
    }
}

impl<S: Store> Store for WithUnsaved<S> {
    fn get(&self, key: &str) -> Option<String> {
        let unsaved = self.games.iter().find(|(unsaved, _)| unsaved == key);
        unsaved.map(|(_, text)| text.clone()).or_else(|| self.store.get(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotSave> {
        self.store.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.store.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.retain(|key| self.games.iter().all(|(unsaved, _)| unsaved != key));
        keys.extend(self.games.iter().map(|(key, _)| key.clone()));
        keys
    }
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
    load(store, read_game_id(&text)?, now)
}

/// The stored settings, with `defaults` for what they leave out.
pub fn load_preferences(
    store: &dyn Store,
    defaults: Preferences,
) -> Result<Preferences, Unreadable> {
    let Some(text) = store.get(SETTINGS_KEY) else { return Ok(defaults) };
    let fields = entry::fields(&text)?;
    let id = |key| fields.get(key).unwrap_or_default();
    let switch = |key, default| fields.number(key).map_or(default, |number| number != 0);
    Ok(Preferences {
        language: Locale::from_tag(&id("lang")).unwrap_or(defaults.language),
        theme: Theme::from_id(&id("theme")).unwrap_or(defaults.theme),
        stones: StoneSet::from_id(&id("stones")).unwrap_or(defaults.stones),
        coordinates: switch("coordinates", defaults.coordinates),
        sound: switch("sound", defaults.sound),
        across: fields.has("across"),
    })
}

pub fn save_preferences(store: &dyn Store, settings: Preferences) -> Result<(), CannotSave> {
    let mut out = entry::writer();
    out.put("lang", &settings.language.id());
    out.put("theme", &settings.theme.id());
    out.put("stones", &settings.stones.id());
    out.put("coordinates", &u8::from(settings.coordinates));
    out.put("sound", &u8::from(settings.sound));
    out.put_if(settings.across, "across", &1);
    replace(store, SETTINGS_KEY, &out.0, |old| entry::fields(old).is_ok())
}
