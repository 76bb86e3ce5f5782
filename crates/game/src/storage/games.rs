//! The games in a [`Store`]. Each has a key of its own.

use super::{Store, Unreadable, fields, game_text, values, writer};
use crate::people::PersonId;
use crate::{GameId, Millis, SavedGame, Session, link};

pub const CURRENT_KEY: &str = "dokuz-tas:current";
const GAME_PREFIX: &str = "dokuz-tas:game:";
const LIVE_KEY: &str = "dokuz-tas:live";
/// The seats of deleted live games, which the other players have yet to hear of.
pub const LEFT_KEY: &str = "dokuz-tas:left";

pub fn game_key(id: GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}

/// The game that a stored value names.
pub fn read_game_id(text: &str) -> Result<GameId, Unreadable> {
    fields(text)?.get("game").and_then(|id| GameId::parse(&id)).ok_or(Unreadable::Damaged)
}

/// The text of every stored game.
pub fn all(store: &dyn Store) -> impl Iterator<Item = String> {
    values(store, GAME_PREFIX)
}

/// Whether a stored live game may need its relays, so that live play should start.
pub fn has_live_games(store: &dyn Store) -> bool {
    store.get(LIVE_KEY).is_some() || has_left_games(store)
}

/// Whether a live game was deleted, and no relay has been told.
pub fn has_left_games(store: &dyn Store) -> bool {
    store.get(LEFT_KEY).is_some()
}

pub fn note_live_games(store: &dyn Store, has_any: bool) {
    match (has_any, store.get(LIVE_KEY).is_some()) {
        // Without room for this, a game is followed once it is opened.
        (true, false) => _ = store.set(LIVE_KEY, &writer().0),
        (false, true) => store.remove(LIVE_KEY),
        _ => {}
    }
}

/// A stored game that is just what a link with no identity gives, and that is open to a person.
pub fn find_twin(store: &dyn Store, saved: &SavedGame, person: PersonId) -> Option<GameId> {
    let mut start = writer();
    link::write_game(&mut start, saved);
    start.0 += "&game=";
    all(store).filter(|text| text.starts_with(&start.0)).find_map(|text| {
        let twin = game_text::read(&text, 0).ok()?;
        let is_plain = twin.series.is_none() && twin.clock.is_none() && !twin.is_blank();
        let is_far = twin.seats().facing_friend().or(saved.seats.facing_friend()).is_some();
        (is_plain && !is_far && twin.seats().are_open_to(person)).then_some(twin.saved.id)
    })
}

/// A stored game, with its clock running on from `now`.
pub fn load_game(
    store: &dyn Store,
    id: GameId,
    now: Millis,
) -> Result<Option<Session>, Unreadable> {
    let Some(text) = store.get(&game_key(id)) else { return Ok(None) };
    let session = game_text::read(&text, now)?;
    if session.saved.id == id { Ok(Some(session)) } else { Err(Unreadable::Damaged) }
}

/// The game that was last on a board.
pub fn load_current(store: &dyn Store, now: Millis) -> Result<Option<Session>, Unreadable> {
    let Some(text) = store.get(CURRENT_KEY) else { return Ok(None) };
    load_game(store, read_game_id(&text)?, now)
}
