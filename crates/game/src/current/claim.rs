//! One tab's hold on its stored game. A tab never writes over a value that it has not seen.

use crate::fields::Fields;
use crate::storage::games::{CURRENT_KEY, game_key, read_game_id};
use crate::storage::{self, CannotSave, Store, game_text, replace};
use crate::{GameId, Millis, Session};

/// One tab's hold on its game.
#[derive(Debug, Default)]
pub struct Claim {
    /// The stored value as this tab last read or wrote it.
    seen: Option<String>,
    /// Tells this tab from the others.
    tab: u32,
    /// Whether the store has named this tab as the one that plays its game.
    has_claimed: bool,
}

impl Claim {
    /// Looks at a game without taking it from a tab that may be playing it.
    pub(super) fn watching(store: &dyn Store, id: GameId, tab: u32) -> Self {
        Self { seen: readable(store, id), tab, has_claimed: false }
    }

    /// The checksum of the stored value that it has seen.
    pub(super) fn base(&self) -> u32 {
        crate::storage::checksum(self.seen.as_deref().unwrap_or_default())
    }

    /// Counts the stored game as seen only if it still has the checksum `base`.
    pub(super) fn go_on_from(&mut self, store: &dyn Store, id: GameId, base: u32) {
        self.seen = readable(store, id);
        if self.base() != base {
            self.seen = None;
        }
    }

    /// Makes a game the one to resume, and this tab the one that plays it.
    pub(super) fn take(&mut self, store: &dyn Store, id: GameId) {
        let mut out = storage::writer();
        out.put("game", id);
        out.put("tab", self.tab);
        // If this fails, so does the next save, which says so.
        self.has_claimed =
            replace(store, CURRENT_KEY, &out.0, |old| read_game_id(old).is_ok()).is_ok();
    }

    pub(super) fn has_claimed(&self) -> bool {
        self.has_claimed
    }

    /// Whether another tab has claimed the game, or has changed it and gone on to another.
    pub(super) fn is_taken_over(&self, store: &dyn Store, id: GameId, has_changed: bool) -> bool {
        let current = store.get(CURRENT_KEY).unwrap_or_default();
        let is_claimed = self.has_claimed && read_game_id(&current) == Ok(id);
        (is_claimed || has_changed) && Fields::new(&current).number("tab") != Some(self.tab.into())
    }

    /// Whether the game was stored, and is no longer.
    pub(super) fn has_lost(&self, store: &dyn Store, id: GameId) -> bool {
        self.seen.is_some() && store.get(&game_key(id)).is_none()
    }

    /// The stored game, if it is not as this tab last saw it.
    pub(super) fn read_newer(
        &mut self,
        store: &dyn Store,
        id: GameId,
        now: Millis,
    ) -> Option<Session> {
        let text = store.get(&game_key(id)).filter(|text| Some(text) != self.seen.as_ref())?;
        let newer = game_text::read(&text, now).ok().filter(|newer| newer.saved.id == id)?;
        self.seen = Some(text);
        Some(newer)
    }

    /// Takes hold of a game that was just loaded or made, and makes it the one to resume.
    /// A blank game that it replaces is dropped.
    pub(super) fn switch(&mut self, store: &dyn Store, left: &Session, to: &Session) {
        if left.is_blank() && left.saved.id != to.saved.id {
            let key = game_key(left.saved.id);
            if store.get(&key) == self.seen {
                store.remove(&key);
            }
        }
        self.seen = readable(store, to.saved.id);
        self.take(store, to.saved.id);
    }

    /// Where another tab has taken the game another way, this one goes on under `spare_id`.
    pub(super) fn save(
        &mut self,
        store: &dyn Store,
        session: &mut Session,
        spare_id: GameId,
    ) -> Result<(), CannotSave> {
        let mut text = game_text::write(session);
        if self.seen.as_ref() == Some(&text) {
            return Ok(());
        }
        let stored = store.get(&game_key(session.saved.id));
        if let Some(theirs) = stored.filter(|stored| Some(stored) != self.seen.as_ref()) {
            match game_text::read(&theirs, 0).map(|theirs| theirs.saved) {
                Ok(theirs) if theirs.continues(&session.saved) => return Ok(()),
                Ok(theirs) if session.saved.continues(&theirs) => {}
                _ => {
                    session.saved.id = spare_id;
                    text = game_text::write(session);
                }
            }
        }
        store.set(&game_key(session.saved.id), &text)?;
        self.seen = Some(text);
        self.take(store, session.saved.id);
        Ok(())
    }
}

fn readable(store: &dyn Store, id: GameId) -> Option<String> {
    store.get(&game_key(id)).filter(|text| game_text::read(text, 0).is_ok())
}
