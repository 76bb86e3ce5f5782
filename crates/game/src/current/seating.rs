//! Who is playing in this tab. If any of this device's people sit in its game, it is one of them.

use engine::Level;

use super::CurrentGame;
use crate::history::ladder::Ladder;
use crate::history::{self, History};
use crate::people::{self, People, Person, PersonId};
use crate::storage::Store;
use crate::{Action, Millis, Player, Session, Terms};

impl CurrentGame {
    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn person(&self) -> &Person {
        self.people.get_or_first(self.person)
    }

    /// Lets another person play, and brings up their own game. An unfinished one in which nobody
    /// sits stays, as they may want to join it.
    pub fn choose(&mut self, person: PersonId, now: Millis) {
        self.people = People::read(&*self.store);
        if person == self.person {
            return;
        }
        self.checkpoint(now);
        self.person = self.people.get_or_first(person).id;
        self.note_person();
        // A result is not the next person's to undo.
        self.keeps_result = self.session.has_result();
        let seats = self.session.seats();
        if seats.side_of(self.person).is_some() || seats.are_nobodys() && !self.keeps_result {
            return;
        }
        let latest = History::read(&self.store()).of(self.person).games.first().map(|it| it.id);
        let own = latest.and_then(|id| self.find(id, now).ok().flatten());
        let own = own.unwrap_or_else(|| {
            Session::new(first_terms(&*self.store, self.person()), self.new_id(), now)
        });
        self.switch(own, now);
    }

    /// Whether the board points out the mills that the person's opponent threatens.
    pub fn shows_threats(&self) -> bool {
        self.person().sees_threats && self.session.awaits_person() && self.session.allows_help()
    }

    /// The person will be offered these terms for their next game.
    pub fn remember(&mut self, terms: Terms) {
        let id = self.person().id;
        // Without storage, the next game is set up like the one on the board.
        let _ = people::change(&*self.store, id, |person| person.start(terms.taken_by(id)));
        self.people = People::read(&*self.store);
    }

    /// Does what a player wants. If that changes a game whose side is free, the side is theirs.
    pub(super) fn act(&mut self, action: Action, now: Millis) {
        use Action::{AnswerDraw, Click, OfferDraw, Resign, Type};
        let plays = matches!(action, Click(_) | Type(_) | Resign(_) | OfferDraw(_) | AnswerDraw(_));
        let state = |session: &Session| (session.ticket(), session.saved().draw_offer);
        let before = state(&self.session);
        let shows_threats = matches!(action, Click(_) | Type(_)) && self.shows_threats();
        self.session.apply(action, now);
        // That no threat is drawn is help too.
        if shows_threats && self.session.ticket() != before.0 {
            self.session.apply(Action::Hinted, now);
        }
        let seats = self.session.seats();
        if let Some(side) = seats.free_side().filter(|_| plays && state(&self.session) != before) {
            self.session.saved.seats = seats.taken_by(self.person().id);
            self.session.saved.names[side].clear();
            self.follow_seats();
        }
    }

    /// Call it whenever the game on the board, or the people, may be others.
    pub(super) fn follow_seats(&mut self) {
        let saved = &mut self.session.saved;
        self.people.introduce(&mut saved.seats, &mut saved.names);
        if saved.seats.side_of(self.person).is_none() {
            self.person = saved.seats.people().next().unwrap_or(self.person);
        }
    }

    /// For the next tab that opens.
    pub(super) fn note_person(&self) {
        if people::chosen(&*self.store) != self.person {
            let _ = people::choose(&*self.store, self.person);
        }
    }
}

/// Those of the game that a person finds on the board if they have none.
pub(super) fn first_terms(store: &dyn Store, person: &Person) -> Terms {
    let is_alone = |terms: &Terms| terms.seats.against_computer().is_some();
    at_own_level(store, person.terms.filter(is_alone).unwrap_or_default().taken_by(person.id))
}

/// Against a rating, the computer gets that of the person who faces it.
pub(super) fn at_own_level(store: &dyn Store, terms: Terms) -> Terms {
    let Some((own, Level::Rated(_))) = terms.seats.against_computer() else { return terms };
    let mut seats = terms.seats;
    if let Some(ladder) = ladder(store, terms) {
        seats[own.opponent()] = Player::Computer(ladder.own_level());
    }
    Terms { seats, ..terms }
}

/// That of the person who sits in a game.
pub(super) fn ladder(store: &dyn Store, terms: Terms) -> Option<Ladder> {
    Some(Ladder::new(&history::summaries(store), terms.seats.people().next()?, terms.rules))
}
