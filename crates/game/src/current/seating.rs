//! Whose the tab's game is. Until its first turn, it belongs to whoever is playing at the device.

use rules::BySide;

use super::CurrentGame;
use crate::people::Person;
use crate::{Millis, SavedGame, Session};

impl CurrentGame {
    pub fn person(&self) -> Person {
        Person::current(&*self.store)
    }

    /// The name of the one with whom the person plays at this device, if they have chosen any.
    pub fn friend(&self, person: &Person) -> String {
        person.friend.map(|id| Person::load(&*self.store, id).name).unwrap_or_default()
    }

    pub(super) fn seat_person(&mut self) {
        let is_fresh = self.session.is_blank();
        if !is_fresh && !self.session.is_guest {
            return;
        }
        let (person, session) = (self.person(), &mut self.session);
        let is_other = std::mem::replace(&mut session.person, person.id) != person.id;
        if let Some((side, _)) = session.saved.against_computer()
            && is_fresh
            && (is_other || !person.name.is_empty())
        {
            session.saved.names[side] = person.name;
        }
    }

    pub(super) fn name_friends(&self, session: &mut Session) {
        if session.saved.is_between_people() && session.saved.seat.is_none() {
            let person = self.person();
            session.saved.names = BySide { black: self.friend(&person), white: person.name };
        }
    }

    /// A game from a screen, under a new identity.
    pub(super) fn own(&mut self, saved: SavedGame, now: Millis) -> Session {
        let mut session = Session::open(saved, self.new_id(), now);
        session.person = self.person().id;
        session
    }
}
