//! Keeping the tab's game in a store that other tabs write to, and that may be full.

use std::mem::replace;

use super::{CurrentGame, Notice};
use crate::fields::{FieldWriter, Fields};
use crate::people::People;
use crate::storage::{self, Unreadable, WithUnsaved, game_text};
use crate::{Action, GameId, Millis, Session, history};

impl CurrentGame {
    /// Makes this the tab that runs its game's clocks and computer.
    pub fn take_over(&mut self, now: Millis) {
        self.claim.take(&*self.store, self.session.saved().id);
        self.note_person();
        self.session.set_elsewhere(false, now);
    }

    /// Follows all that another tab or a screen has written, and saves what had no room before.
    pub fn follow_storage(&mut self, now: Millis) {
        self.people = People::read(&*self.store);
        self.catch_up(now);
        if self.saves { self.save_others(self.session.saved().id) } else { self.save() }
    }

    /// Follows what another tab, or a restored file, has made of the game. A tab that has been
    /// taken over waits, and writes nothing, until a person plays in it.
    pub(super) fn catch_up(&mut self, now: Millis) {
        let (store, id) = (&*self.store, self.session.saved().id);
        // What could not be saved is only here, and is never given up.
        let newer = self.saves.then(|| self.claim.read_newer(store, id, now)).flatten();
        let is_elsewhere = self.claim.is_taken_over(store, id, newer.is_some())
            || self.claim.has_lost(store, id) && history::was_deleted(store, id);
        if let Some(newer) = newer {
            self.keeps_result = newer.has_result();
            self.session.give_way_to(newer);
        }
        self.session.set_elsewhere(is_elsewhere || self.session.is_elsewhere(), now);
        self.follow_seats();
    }

    /// Shows the latest state of a live game.
    pub fn follow_room(&mut self, latest: Session, now: Millis) {
        if latest.saved().id == self.session.saved().id {
            self.catch_up(now);
            self.session.follow_room(latest);
            self.follow_seats();
            self.save();
        } else {
            let left = self.switch(latest, now);
            if left.outcome().is_none() || left.is_in_match() && !left.is_live() {
                self.lead_back_to(left);
            }
        }
    }

    /// The store, with the games that it has no room for.
    pub fn store(&self) -> WithUnsaved {
        WithUnsaved::new(self.store.clone(), &self.unsaved)
    }

    /// The games that storage has no room for, as texts for [`Self::with_unsaved`].
    pub fn unsaved(&self) -> Vec<String> {
        let text = |session: &Session| {
            let mut out = FieldWriter(game_text::write(session));
            // This marks the one on the board, with the stored value that it grew from.
            out.put_if(session.saved().id == self.session.saved().id, "base", self.claim.base());
            out.0
        };
        self.unsaved.iter().map(text).collect()
    }

    /// Just after [`Self::open`], goes on with what an earlier instance in this tab could not save.
    #[must_use]
    pub fn with_unsaved(mut self, texts: &[String], now: Millis) -> Self {
        for text in texts {
            let Ok(session) = game_text::read(text, now) else { continue };
            if let Some([base]) = Fields::new(text).numbers("base") {
                self.claim.go_on_from(&*self.store, session.saved().id, base);
                self.keeps_result = session.has_result();
                self.session = session.clone();
                self.follow_seats();
                self.saves = false;
                self.notify(Notice::CannotSave);
            }
            self.unsaved.push(session);
        }
        self
    }

    /// Stores the clocks, if this tab runs them.
    pub(super) fn checkpoint(&mut self, now: Millis) {
        if self.claim.has_claimed() || !self.saves {
            self.apply(Action::Tick, now);
        }
    }

    /// A stored game, or one that only this tab's memory holds.
    pub(super) fn find(&self, id: GameId, now: Millis) -> Result<Option<Session>, Unreadable> {
        let is_it = |session: &&Session| session.saved().id == id;
        let resumed = |session: Option<&Session>| session.map(|session| session.resumed(now));
        match resumed(self.unsaved.iter().find(is_it)) {
            None => Ok(storage::load_game(&*self.store, id, now)?
                .or_else(|| resumed(Some(&self.session).filter(is_it)))),
            unsaved => Ok(unsaved),
        }
    }

    /// Returns the game that was on the board.
    pub(super) fn switch(&mut self, session: Session, now: Millis) -> Session {
        if self.session.clock().is_some() && session.saved().id != self.session.saved().id {
            self.checkpoint(now);
        }
        self.keeps_result = session.has_result();
        let left = replace(&mut self.session, session);
        self.follow_seats();
        self.note_person();
        self.claim.switch(&*self.store, &left, &self.session);
        self.notices.retain(|notice| matches!(notice, Notice::CannotSave | Notice::Unreadable(_)));
        self.save();
        left
    }

    pub(super) fn save(&mut self) {
        let (id, spare_id) = (self.session.saved().id, self.new_id());
        let saves = self.claim.save(&*self.store, &mut self.session, spare_id).is_ok();
        self.save_others(id);
        if !saves {
            self.unsaved.push(self.session.clone());
        }
        if self.session.saved().id != id {
            self.notify(Notice::Forked);
        }
        match (replace(&mut self.saves, saves), saves) {
            (true, false) => self.notify(Notice::CannotSave),
            (false, true) => self.dismiss(&Notice::CannotSave),
            _ => {}
        }
    }

    /// Stores the games that have left the board unsaved, if there is room now.
    fn save_others(&mut self, on_board: GameId) {
        let store = &*self.store;
        self.unsaved.retain(|left| {
            left.saved().id != on_board
                && !left.is_blank()
                && history::add(store, left.clone()).1.is_err()
        });
    }
}
