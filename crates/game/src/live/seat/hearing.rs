//! Taking in a state: the other seat's, or this seat's own from another tab or an earlier visit.

use super::{News, Seat, may_rename};
use crate::Millis;
use crate::live::admission::Hearing;
use crate::live::keys::Key;
use crate::live::message::{Claims, State};
use crate::replica::{self, is_odd};

impl Seat {
    /// Whether the state was old or is admitted. One that is refused changes nothing.
    pub(in crate::live) fn hear_friend(&mut self, said: &State, now: Millis) -> bool {
        let round = self.mine.claims.round;
        if said.claims.counter <= self.theirs.claims.counter || said.claims.round < round {
            return true;
        }
        let mut seat = self.clone();
        if said.claims.round > round && seat.wants_next() {
            seat.begin_next(now);
        }
        let hearing = Hearing {
            mine: &seat.mine,
            before: &seat.theirs,
            said,
            speaker: seat.side().opponent(),
        };
        let Some(joined) = hearing.joined() else { return false };
        // Offers that cross close each other, so the agreement has to be told as an ending.
        let agreement = joined
            .ending
            .filter(|_| seat.mine.replica.ending.is_none() && said.claims.declared.is_none());
        if let Some(agreement) = agreement {
            seat.declare(agreement, &joined);
        }
        if agreement.is_some() || seat.mine.claims.wants_next && joined != seat.mine.replica {
            seat.tell();
        }
        seat.admit(said, now);
        seat.change_game(joined, now);
        if seat.has_asked_takeback() {
            // Of two requests that cross, neither is granted.
            seat.answer_takeback(false, now);
        }
        seat.go_on_if_agreed(now);
        *self = seat;
        true
    }

    /// Gives the free seat to a key, if what it says may be said.
    pub(in crate::live) fn welcome(&mut self, guest: Key, said: &State, now: Millis) {
        if self.is_waiting() && self.hear_friend(said, now) {
            self.mine.claims.opponent = Some(guest);
            self.tell();
        }
    }

    pub(super) fn admit(&mut self, said: &State, now: Millis) {
        let (mine, before) = (&self.mine, &self.theirs);
        let offers = mine.replica.counts.offers[self.side()];
        let news = if said.replica.counts.rewinds > mine.replica.counts.rewinds {
            Some(News::TakebackGranted)
        } else if said.claims.greetings.0 > before.claims.greetings.0 {
            Some(News::Greeting(said.claims.greetings.1))
        } else if said.outcome().is_some() {
            None
        } else if said.claims.answers > before.claims.answers
            && said.replica.counts.rewinds == before.replica.counts.rewinds
        {
            Some(News::TakebackRefused)
        } else {
            (is_odd(offers) && said.replica.counts.offers[self.side()] > offers)
                .then_some(News::DrawDeclined)
        };
        let name = if may_rename(before) { &said.claims.name } else { &before.claims.name }.clone();
        self.news = news.map(|news| (news, now)).or(self.news);
        self.theirs = State { claims: Claims { name, ..said.claims.clone() }, ..said.clone() };
    }

    pub(in crate::live) fn hear_own(&mut self, other: &State, at: Millis) {
        if other.claims.round > self.mine.claims.round {
            self.begin(other.claims.round, other.claims.score, at);
        }
        let before = self.mine.clone();
        let (earlier, later) = if other.claims.counter >= before.claims.counter {
            (&before, other)
        } else {
            (other, &before)
        };
        self.mine.claims.counter = later.claims.counter;
        if other.claims.round == before.claims.round {
            let is_further = other.replica.rank() > before.replica.rank();
            // Two devices with one key can make different turns. The one that is answered stands.
            let joined = replica::join(&before.replica, &other.replica);
            let Some(joined) = joined.or_else(|| is_further.then(|| other.replica.clone())) else {
                return;
            };
            self.change_game(joined, at);
            let left_ms = if is_further { other } else { &self.mine }.claims.left_ms;
            self.mine.claims = Claims { left_ms, ..merged(&earlier.claims, &later.claims) };
        }
        if !self.is_told_by(later) {
            self.tell();
        }
    }

    /// Whether the other seat, having a state of this one's, lacks nothing.
    fn is_told_by(&self, state: &State) -> bool {
        let claims = Claims { left_ms: self.mine.claims.left_ms, ..state.claims.clone() };
        claims == self.mine.claims
            && (state.replica == self.mine.replica
                || !claims.wants_next
                    && replica::join(&state.replica, &self.theirs.testimony()).as_ref()
                        == Some(&self.mine.replica))
    }
}

/// What two tabs have each done, in one game.
fn merged(earlier: &Claims, later: &Claims) -> Claims {
    Claims {
        opponent: later.opponent.or(earlier.opponent),
        greetings: if earlier.greetings.0 > later.greetings.0 { earlier } else { later }.greetings,
        declared: later.declared.or(earlier.declared),
        asks: later.asks.max(earlier.asks),
        answers: later.answers.max(earlier.answers),
        wants_next: later.wants_next || earlier.wants_next,
        ..later.clone()
    }
}
