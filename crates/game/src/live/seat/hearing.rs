//! Taking in a state: the other seat's, or this seat's own from another tab or an earlier visit.

use super::{News, Seat, may_rename};
use crate::Millis;
use crate::live::admission::Hearing;
use crate::live::state::{Claims, State};
use crate::replica::{self, Replica, is_odd};

impl Seat {
    /// Whether the state was old or is admitted. One that is refused changes nothing.
    pub(in crate::live) fn hear_friend(&mut self, said: &State, now: Millis) -> bool {
        let round = self.mine.claims.round;
        if said.claims.counter <= self.theirs.claims.counter || said.claims.round < round {
            return true;
        }
        let mut seat = self.clone();
        // The next game may have crossed the cancelling of the wish for it.
        if said.claims.round > round && seat.mine.claims.nexts > 0 {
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
        if agreement.is_some() || seat.mine.claims.wants_next() && joined != seat.mine.replica {
            seat.tell();
        }
        seat.admit(said);
        seat.change_game(joined, now);
        if seat.has_asked_takeback() || said.claims.is_ask_cancelled {
            // Of two requests that cross, neither is granted.
            seat.answer_takeback(false, now);
        }
        seat.go_on_if_agreed(now);
        *self = seat;
        true
    }

    /// The game of a state that was refused, if a link from this seat's player would explain it.
    /// They may have played by link in another browser.
    pub(in crate::live) fn played_elsewhere(&self, said: &State) -> Option<Replica> {
        let (mine, theirs) = (&self.mine.replica, said.testimony());
        let ply =
            mine.game.turns().iter().zip(theirs.game.turns()).take_while(|(a, b)| a == b).count();
        let has_other_turn = mine.game.positions().get(ply)?.side_to_move() == self.side();
        let ending = said.replica.ending.or(theirs.ending);
        let theirs = Replica { ending, ..theirs };
        let game = replica::join(mine, &theirs).or(has_other_turn.then_some(theirs))?;
        let is_same_game = said.claims.round == self.mine.claims.round
            && game.counts.rewinds == mine.counts.rewinds;
        (is_same_game && game != *mine).then_some(game)
    }

    /// The player says that they did play so.
    pub(in crate::live) fn own_up(&mut self, said: &State, now: Millis) {
        if let Some(game) = self.played_elsewhere(said) {
            self.take_game(game, now);
        }
    }

    pub(super) fn admit(&mut self, said: &State) {
        let (mine, before) = (&self.mine, &self.theirs);
        let offers = mine.replica.counts.offers[self.side()];
        let news = if said.replica.counts.rewinds > mine.replica.counts.rewinds {
            Some(News::TakebackGranted)
        } else if said.outcome().is_some() {
            None
        } else if said.claims.answers > before.claims.answers
            && said.replica.counts.rewinds == before.replica.counts.rewinds
            && !mine.claims.is_ask_cancelled
        {
            Some(News::TakebackRefused)
        } else {
            (is_odd(offers) && said.replica.counts.offers[self.side()] > offers)
                .then_some(News::DrawDeclined)
        };
        let name = if may_rename(before) { &said.claims.name } else { &before.claims.name }.clone();
        if said.claims.greetings.0 > before.claims.greetings.0 {
            self.greeted_for = 0;
        }
        self.news = news.map(|news| (news, 0)).or(self.news);
        self.theirs = State { claims: Claims { name, ..said.claims.clone() }, ..said.clone() };
    }

    pub(in crate::live) fn hear_own(&mut self, other: &State, at: Millis) {
        if other.claims.round > self.mine.claims.round {
            self.begin(other.claims.round, other.claims.score, at);
        }
        if self.is_waiting() {
            self.mine.seating.first_guest = other.seating.first_guest;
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
            self.mine.claims = merged(&earlier.claims, &later.claims);
        }
        if !self.is_told_by(later) {
            self.tell();
        }
    }

    /// The other seat has a state of this one's with this counter. If that is a later one, which
    /// nobody else has kept, then this one's would be taken for old.
    pub(in crate::live) fn outbid(&mut self, counter: u32) {
        if counter > self.mine.claims.counter {
            self.mine.claims.counter = counter;
            self.tell();
        }
    }

    /// Whether the other seat, having a state of this one's, lacks nothing.
    fn is_told_by(&self, state: &State) -> bool {
        state.claims == self.mine.claims
            && state.seating.continues(&self.mine.seating)
            && (state.replica == self.mine.replica
                || !state.claims.wants_next()
                    && replica::join(&state.replica, &self.theirs.testimony()).as_ref()
                        == Some(&self.mine.replica))
    }
}

/// What two tabs have each done, in one game.
fn merged(earlier: &Claims, later: &Claims) -> Claims {
    Claims {
        greetings: if earlier.greetings.0 > later.greetings.0 { earlier } else { later }.greetings,
        declared: later.declared.or(earlier.declared),
        asks: later.asks.max(earlier.asks),
        answers: later.answers.max(earlier.answers),
        is_ask_cancelled: if earlier.asks > later.asks { earlier } else { later }.is_ask_cancelled,
        nexts: later.nexts.max(earlier.nexts),
        is_withdrawn: later.is_withdrawn || earlier.is_withdrawn,
        ..later.clone()
    }
}
