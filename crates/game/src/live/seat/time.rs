//! The clocks. Each seat measures its own time, from a turn's arrival to its reply.

use rules::{BySide, Outcome, Reason, Side};

use super::Seat;
use crate::live::charter::UNTIMED_TURNS;
use crate::replica::Replica;
use crate::{Clock, Millis};

/// How long past the end of the other side's time a seat waits before it may claim the game.
pub const GRACE_MS: Millis = 20_000;

impl Seat {
    pub(in crate::live) fn runner(&self) -> Option<Side> {
        let game = self.mine.game();
        let runs = self.mine.charter.clock.is_some()
            && !self.is_over()
            && game.turns().len() >= UNTIMED_TURNS;
        runs.then(|| game.position().side_to_move())
    }

    /// The other side does not pay for a turn that has not left this device.
    fn used(&self, side: Side, now: Millis) -> Millis {
        let runs = self.runner() == Some(side) && (side == self.side() || !self.is_turn_unsent);
        if runs { now.saturating_sub(self.since) } else { 0 }
    }

    fn left(&self, side: Side, now: Millis) -> u32 {
        let state = if side == self.side() { &self.mine } else { &self.theirs };
        Millis::from(state.claims.left_ms).saturating_sub(self.used(side, now)) as u32
    }

    pub(super) fn clock(&self, now: Millis) -> Option<Clock> {
        let mut clock = Clock::new(self.mine.charter.clock?);
        clock.left = BySide::from_fn(|side| self.left(side, now));
        Some(clock)
    }

    /// Every change of the game goes through here, which stops and starts the clocks.
    pub(super) fn change_game(&mut self, next: Replica, at: Millis) {
        let known = &self.mine.replica;
        if (&next.game, next.ending) != (&known.game, known.ending) {
            let has_moved = self.is_to_move() && next.game.turns().len() > known.game.turns().len();
            let clock = self.mine.charter.clock.filter(|_| has_moved && self.runner().is_some());
            let increment_ms = clock.map_or(0, |clock| clock.increment * 1000);
            self.mine.claims.left_ms = self.left(self.side(), at).saturating_add(increment_ms);
            if next.ending.is_some_and(|ending| ending == Outcome::win(self.side(), Reason::Time)) {
                self.theirs.claims.left_ms = 0;
            }
            self.since = at;
            self.is_turn_unsent = has_moved;
        }
        self.mine.replica = next;
    }

    /// A relay has taken its state of this counter.
    pub(in crate::live) fn note_sent(&mut self, counter: u32, now: Millis) {
        self.sent = self.sent.max(counter.min(self.mine.claims.counter));
        if self.is_sent() && std::mem::take(&mut self.is_turn_unsent) {
            self.since = now;
        }
    }

    /// Gives the game up once its own time is over.
    pub(in crate::live) fn watch_own_clock(&mut self, now: Millis) {
        if self.runner() == Some(self.side()) && self.left(self.side(), now) == 0 {
            self.end_on_time(self.side().opponent(), now);
        }
    }

    /// The time until it may claim the game, once the other side's clock shows nothing.
    pub fn grace_left(&self, now: Millis) -> Option<Millis> {
        let friend = self.side().opponent();
        let overdue = self.used(friend, now).checked_sub(self.theirs.claims.left_ms.into())?;
        (self.runner() == Some(friend) && !self.is_turn_unsent)
            .then(|| GRACE_MS.saturating_sub(overdue))
    }

    pub(in crate::live) fn claim_time(&mut self, now: Millis) {
        if self.grace_left(now) == Some(0) {
            self.end_on_time(self.side(), now);
        }
    }

    fn end_on_time(&mut self, winner: Side, now: Millis) {
        let ended = Replica {
            ending: Some(Outcome::win(winner, Reason::Time)),
            ..self.mine.replica.clone()
        };
        self.follow(&ended, now);
    }
}
