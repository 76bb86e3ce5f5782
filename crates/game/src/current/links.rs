//! The tab's address, and the links that it is given.

use rules::Side;

use super::{CurrentGame, Notice};
use crate::link::{self, LinkError};
use crate::storage::games;
use crate::{Arrival, GameId, Millis, SavedGame, Session, Terms, history};

/// What the page attaches to an address that it wrote itself. A link from elsewhere has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub game: GameId,
    /// Whether storage held all that the address did.
    pub is_stored: bool,
}

impl CurrentGame {
    /// The fragment for the address bar. A blank game that it describes in full has no identity,
    /// so that it can be bookmarked.
    pub fn address(&self) -> String {
        let Terms { wins, clock, seat, .. } = self.session.terms();
        if let Some(invitation) = self.session.invitation() {
            invitation
        } else if self.session.is_blank() && (wins, clock, seat) == (None, None, None) {
            link::game(&SavedGame { id: GameId::default(), ..self.session.saved().clone() })
        } else {
            self.session.link()
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { game: self.session.saved().id, is_stored: self.saves }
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
        } else if arrival == Arrival::New && left.outcome().is_none() {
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
                // Its sender is this device.
                saved.id = id;
                saved.seat = saved.seat.map(Side::opponent);
                let seat = saved.seat;
                let (mut session, _) = self.receive(saved, now);
                if seat.is_none() {
                    session.leave_seat();
                }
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
            && (&saved.names, saved.seat) == (&current.names, current.seat)
            && saved.tags == current.tags;
        is_on_board.then_some(current.id).or_else(|| games::find_twin(&*self.store, saved))
    }
}
