//! The tab's address, and the links that it is given.

use super::{CurrentGame, Notice};
use crate::link::{self, LinkError};
use crate::storage::games;
use crate::{Arrival, GameId, Millis, SavedGame, Seats, Session, Terms, history};

/// What the page attaches to an address that it wrote itself. A link from elsewhere has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub game: GameId,
    /// Whether storage held all that the address did.
    pub is_stored: bool,
    /// An address says nothing of this device's people.
    pub seats: Option<Seats>,
}

impl CurrentGame {
    /// The fragment for the address bar. A blank game that it describes in full has no identity,
    /// so that it can be bookmarked.
    pub fn address(&self) -> String {
        let Terms { wins, clock, seats, .. } = self.session.terms();
        let mut saved = self.people.conceal(self.session.saved());
        if self.session.is_blank() && (wins, clock, seats.facing_friend()) == (None, None, None) {
            saved.id = GameId::default();
        }
        self.session.invitation().unwrap_or_else(|| link::game(&saved))
    }

    pub fn bookmark(&self) -> Bookmark {
        let seats = Some(self.session.seats());
        Bookmark { game: self.session.saved().id, is_stored: self.saves, seats }
    }

    /// Opens the game of a link. A broken one leaves the board as it is.
    pub fn open_link(
        &mut self,
        link: Result<SavedGame, LinkError>,
        now: Millis,
    ) -> Option<Arrival> {
        let saved = link.map_err(|error| self.notify(Notice::BrokenLink(error))).ok()?;
        self.checkpoint(now);
        let (session, arrival) = self.receive(saved, now);
        let left = self.switch(session, now);
        if arrival == Arrival::Diverged {
            self.notify(Notice::Diverged);
        } else if arrival == Arrival::New && (left.outcome().is_none() || left.is_in_match()) {
            self.lead_back_to(left);
        }
        Some(arrival)
    }

    /// Returns to an address of its own, as after a reload or Back. Storage knows the game best,
    /// and the address serves only where storage has lost it.
    pub fn return_to(&mut self, bookmark: Bookmark, mut saved: SavedGame, now: Millis) {
        self.checkpoint(now);
        let id = bookmark.game;
        let is_held = self.unsaved.iter().any(|session| session.saved().id == id);
        let found = self.find(id, now).ok().flatten();
        match found.filter(|_| bookmark.is_stored || is_held) {
            Some(_) if id == self.session.saved().id => {}
            Some(session) => _ = self.switch(session, now),
            None if bookmark.is_stored && history::was_deleted(&*self.store, id) => {}
            None => {
                saved.id = id;
                saved.seats = bookmark.seats.unwrap_or(saved.seats);
                let (session, _) = self.receive(saved, now);
                self.switch(session, now);
            }
        }
    }

    /// A link that differs from the game of its identity takes the next identity that is free, or
    /// that holds its own game. So it opens the same game each time.
    fn receive(&mut self, saved: SavedGame, now: Millis) -> (Session, Arrival) {
        let (mut id, mut arrival) = (saved.id, Arrival::New);
        if id == GameId::default() {
            id = self.twin_of(&saved).unwrap_or_else(|| self.new_id());
        }
        loop {
            match self.find(id, now) {
                Ok(None) => return (Session::of_link(saved, id, now), arrival),
                Ok(Some(mut stored)) => match stored.take_in(&saved, now) {
                    Some(arrival) => return (stored, arrival),
                    None => arrival = Arrival::Diverged,
                },
                Err(cause) => self.notify(Notice::Unreadable(cause)),
            }
            id = id.next();
        }
    }

    /// The game that a link with no identity has opened before, unless it was played on since.
    fn twin_of(&self, saved: &SavedGame) -> Option<GameId> {
        let current = self.session.saved();
        let is_on_board = saved.continues(current)
            && current.continues(saved)
            && (&saved.names, &saved.tags) == (&current.names, &current.tags)
            && saved.seats.facing_friend() == current.seats.facing_friend();
        let stored = || games::find_twin(&*self.store, saved, self.person);
        is_on_board.then_some(current.id).or_else(stored)
    }
}
