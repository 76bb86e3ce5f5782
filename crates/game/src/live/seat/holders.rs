//! Coming to a seat, leaving it, and who has the other.

use rules::{Outcome, Reason};

use super::Seat;
use crate::Millis;
use crate::live::keys::{Key, Random, Signer};
use crate::live::reading::Reading;
use crate::live::seating::Seating;
use crate::live::state::{State, tidy_name};
use crate::people::PersonId;

/// The requests for the other seat whose refusal is remembered.
const MOST_REFUSALS: usize = 8;

impl Seat {
    /// Sits down opposite a state, and takes the game as that has it.
    pub(in crate::live) fn opposite(
        (person, signer, name): (PersonId, Signer, &str),
        friend: &State,
        reading: Option<Reading>,
        now: Millis,
    ) -> Self {
        let mut seat = Self::new(person, signer, friend.opposite(tidy_name(name)), now);
        seat.mine.seating.first_guest.get_or_insert(signer.key);
        seat.theirs = friend.clone();
        seat.seen.greetings = friend.claims.greetings.0;
        if let Some(reading) = reading.filter(|reading| reading.has_started) {
            (seat.clocks.left, seat.clocks.has_started) = (reading.left, true);
        }
        seat.tell();
        seat
    }

    pub(in crate::live) fn opponent(&self) -> Option<Key> {
        self.mine.seating.opponent_of(self.signer.key)
    }

    /// Whether the other seat is still free.
    pub fn is_waiting(&self) -> bool {
        self.mine.seating.first_guest.is_none()
    }

    /// Whether it is only an invitation: nobody has joined it, or played in it by link.
    pub fn is_unused(&self) -> bool {
        self.is_waiting() && !self.is_over() && self.turns_of(self.side().opponent()).count() == 0
    }

    /// Whether it has asked for the free seat, and has had no answer.
    pub(in crate::live) fn is_unconfirmed(&self) -> bool {
        self.signer.key != self.mine.seating.first_host && self.theirs.seating.first_guest.is_none()
    }

    /// Gives the free seat to a key.
    pub(in crate::live) fn welcome(&mut self, guest: Key) {
        if self.is_waiting() && !self.mine.claims.is_withdrawn {
            self.mine.seating.first_guest = Some(guest);
            self.tell();
        }
    }

    /// Gives the other seat to a new key.
    pub(in crate::live) fn hand_over(&mut self, key: Key, random: &Random) {
        let (invitation, heir) = (self.mine.charter.invitation, (key, self.friends_name()));
        if let Some(seating) = self.mine.seating.handed_over(invitation, heir, self.signer, random)
        {
            self.follow_seating(&seating);
        }
    }

    pub(in crate::live) fn refuse(&mut self, token: u32) {
        self.mine.claims.refusals.insert(0, token);
        self.mine.claims.refusals.truncate(MOST_REFUSALS);
        self.tell();
    }

    /// Takes in handovers that are known to be genuine. A new key begins from this seat's word.
    pub(in crate::live) fn follow_seating(&mut self, later: &Seating) {
        let known = &self.mine.seating;
        if !self.is_waiting() && later.handovers() > known.handovers() && later.continues(known) {
            self.mine.seating = later.clone();
            self.theirs = self.mine.opposite(self.friends_name().to_owned());
            self.seen.greetings = 0;
            self.tell();
        }
    }

    /// Its game is being deleted. That resigns it, or withdraws an invitation.
    pub(in crate::live) fn leave(&mut self, now: Millis) {
        if !self.is_unused() {
            self.end(Outcome::win(self.side().opponent(), Reason::Resignation), now);
        } else if !std::mem::replace(&mut self.mine.claims.is_withdrawn, true) {
            self.tell();
        }
    }
}
