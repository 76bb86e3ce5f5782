//! Which room is on the board, or on its way there.

use std::rc::Rc;

use super::{Device, Visit};
use crate::link::LinkError;
use crate::live::charter::Charter;
use crate::live::keys::Invitation;
use crate::live::relay::PATIENCE_MS;
use crate::live::room::Room;
use crate::live::seat::{Call, Seat};
use crate::live::state::State;
use crate::live::stored::{self, SeatedGame};
use crate::{Millis, Session};

impl Device {
    /// Makes a room on the terms of a link's keys, and puts it on the board.
    pub fn host(&mut self, terms: &str, now: Millis) -> Result<(), LinkError> {
        self.pass_time(now);
        let nonce = *(self.random)().first_chunk().expect("32 bytes hold 16");
        let signer = self.profile.signer(&nonce, None);
        let charter = Rc::new(Charter::draw_up(nonce, signer.key, terms)?);
        let mut seat = Seat::new(self.profile.person, signer, State::blank(&charter), now);
        seat.rename(&self.profile.name);
        seat.tell();
        self.visit(charter.invitation).room.seat = Some(seat);
        self.open(charter.invitation, now);
        Ok(())
    }

    /// Puts a room on the board, at once if it is stored, and otherwise when it has been found.
    pub fn open(&mut self, invitation: Invitation, now: Millis) {
        self.pass_time(now);
        let stored = stored::with_rooms(&*self.store);
        for game in stored.iter().filter(|game| game.invitation() == Some(invitation)) {
            self.take_up(game);
        }
        let visit = self.visit(invitation);
        (visit.is_wanted, visit.is_left) = (true, false);
        self.shown = Some(invitation);
    }

    /// Stops waiting for a room, and goes back to the game that the board has.
    pub fn give_up_joining(&mut self) {
        self.shown = self.board.as_ref().and_then(SeatedGame::invitation);
    }

    /// Hears what the board has. It costs little when that has not changed.
    pub fn hear_board(&mut self, session: &Session, now: Millis) {
        self.pass_time(now);
        if self.board.as_ref().is_some_and(|board| board.session == *session) {
            return;
        }
        let is_joining = self.joining().is_some();
        let game = SeatedGame::new(session.clone());
        self.take_up(&game);
        // A game whose room has gone on in another tab is left only for that room's next game.
        if self.board.as_ref().is_none_or(|before| before.id() != game.id())
            && !(is_joining && self.board.is_none())
        {
            self.shown = game.invitation();
        }
        self.board = Some(game);
    }

    pub(super) fn shown_visit(&self) -> Option<&Visit> {
        self.visits.iter().find(|visit| Some(visit.room.invitation) == self.shown)
    }

    pub(super) fn is_on_board(&self, invitation: Invitation) -> bool {
        self.board.as_ref().is_some_and(|board| {
            Invitation::parse(&board.session.live().invitation) == Some(invitation)
        })
    }

    /// The room of the game on the board.
    pub fn room(&self) -> Option<&Room> {
        self.shown_visit().map(|visit| &visit.room).filter(|room| self.is_on_board(room.invitation))
    }

    /// The room that was asked for, until it has a game for the board.
    pub fn joining(&self) -> Option<&Room> {
        self.shown_visit()
            .map(|visit| &visit.room)
            .filter(|room| !self.is_on_board(room.invitation))
    }

    /// Whether the relays have had their time to give that room a game.
    pub fn is_joining_overdue(&self) -> bool {
        self.shown_visit().is_some_and(|visit| self.uptime - visit.began_at >= PATIENCE_MS)
    }

    /// The person's games off the board that need them, the most pressing and then the oldest first.
    pub fn calls(&self) -> Vec<(Call, Invitation, &Seat)> {
        let others =
            self.visits.iter().filter(|it| !it.is_left && Some(it.room.invitation) != self.shown);
        let mut calls = Vec::from_iter(others.filter_map(|Visit { room, .. }| {
            let seat = room.seat.as_ref().filter(|seat| seat.person == self.profile.person)?;
            Some((room.call()?, room.invitation, seat))
        }));
        calls.sort_by_key(|(call, _, seat)| (seat.runner().is_none(), *call, seat.changed_at()));
        calls
    }
}
