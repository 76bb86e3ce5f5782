//! The clocks. A device counts its own player's time, and the other's only while a relay answers.
//! Each tells the other what it has, and of two counts of one turn the greater stands.

use rules::{BySide, Outcome, Reason, Side};

use super::Seat;
use crate::live::charter::{Charter, UNTIMED_TURNS};
use crate::live::reading::Reading;
use crate::live::relay::LONGEST_RECOVERY_MS;
use crate::replica::Replica;
use crate::{Clock, Millis};

/// How long the other seat is given to get through: after an outage, and after its time is over.
pub const GRACE_MS: Millis = 30_000;
const _: () = assert!(GRACE_MS > LONGEST_RECOVERY_MS);
/// So much of the other seat's count is put down to the network's delay.
const DELAY_MS: u32 = 1000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Clocks {
    pub left: BySide<u32>,
    /// Both players have been there, with a turn made on each side.
    pub has_started: bool,
    pub is_turn_unsent: bool,
    /// The time since a relay last answered, which an outage may have taken.
    unconfirmed: Millis,
    /// What is left of the other seat's time to come back from an outage.
    hold: Millis,
    /// How long its time has been over, with no outage since.
    overdue: Millis,
}

impl Clocks {
    pub fn new(left: BySide<u32>, has_started: bool, is_turn_unsent: bool) -> Self {
        Self { left, has_started, is_turn_unsent, unconfirmed: 0, hold: GRACE_MS, overdue: 0 }
    }

    /// Those of the room's next game.
    pub fn reset(&mut self, charter: &Charter) {
        *self = Self { hold: self.hold, ..Self::new(charter.full_time(), false, false) };
    }
}

fn spend(left: u32, time: Millis) -> u32 {
    Millis::from(left).saturating_sub(time) as u32
}

impl Seat {
    /// The side whose clock would run, if the clocks had started.
    fn due_runner(&self) -> Option<Side> {
        let game = self.mine.game();
        let is_due = self.mine.charter.clock.is_some()
            && !self.is_over()
            && game.turns().len() >= UNTIMED_TURNS;
        is_due.then(|| game.position().side_to_move())
    }

    pub fn runner(&self) -> Option<Side> {
        self.due_runner().filter(|_| self.clocks.has_started)
    }

    /// Whether only the players' meeting is lacking for the clocks to start.
    pub fn awaits_clocks(&self) -> bool {
        self.due_runner().is_some() && !self.clocks.has_started
    }

    /// Both players are there. Only the one who is to move starts the clocks, so nobody's is
    /// started behind their back.
    pub(in crate::live) fn meet(&mut self) {
        if self.awaits_clocks() && self.is_to_move() {
            self.clocks.has_started = true;
            self.tell();
        }
    }

    /// The other side does not pay for a turn that has not left this device.
    pub(in crate::live) fn counts_friend(&self) -> bool {
        self.runner() == Some(self.side().opponent()) && !self.clocks.is_turn_unsent
    }

    pub(in crate::live) fn pass_time(&mut self, time: Millis, is_connected: bool) {
        let (side, runner, clocks) = (self.side(), self.runner(), &mut self.clocks);
        if runner == Some(side) {
            clocks.left[side] = spend(clocks.left[side], time);
        }
        if is_connected {
            clocks.unconfirmed += time;
        } else {
            (clocks.unconfirmed, clocks.hold, clocks.overdue) = (0, GRACE_MS, 0);
        }
    }

    /// A relay has answered, so the time since the last answer was no outage.
    pub(in crate::live) fn confirm_time(&mut self) {
        let (friend, counts, clocks) =
            (self.side().opponent(), self.counts_friend(), &mut self.clocks);
        let passed = std::mem::take(&mut clocks.unconfirmed);
        if counts {
            let time = passed.saturating_sub(clocks.hold);
            clocks.overdue += time.saturating_sub(clocks.left[friend].into());
            clocks.left[friend] = spend(clocks.left[friend], time);
        }
        clocks.hold = clocks.hold.saturating_sub(passed);
    }

    /// The other seat has just been heard, so no outage keeps it away.
    pub(in crate::live) fn end_hold(&mut self) {
        self.clocks.hold = 0;
    }

    /// What a side's clock has run beyond [`Clocks::left`].
    fn unconfirmed(&self, side: Side) -> Millis {
        let counts = side != self.side() && self.counts_friend();
        if counts { self.clocks.unconfirmed.saturating_sub(self.clocks.hold) } else { 0 }
    }

    pub(super) fn left(&self, side: Side) -> u32 {
        let has_lost = self.mine.outcome() == Some(Outcome::win(side.opponent(), Reason::Time));
        if has_lost { 0 } else { spend(self.clocks.left[side], self.unconfirmed(side)) }
    }

    /// `now` is when time last passed.
    pub(in crate::live) fn clock(&self, now: Millis) -> Option<Clock> {
        let Clocks { unconfirmed, hold, .. } = self.clocks;
        let runs =
            |&side: &Side| side == self.side() || self.counts_friend() && hold <= unconfirmed;
        Some(Clock {
            control: self.mine.charter.clock?,
            left: BySide::from_fn(|side| self.left(side)),
            running: self.runner().filter(runs).map(|side| (side, now)),
        })
    }

    pub(in crate::live) fn reading(&self) -> Option<Reading> {
        let (moment, has_started) = (self.mine.moment(), self.clocks.has_started);
        Some(Reading { moment, left: self.clock(0)?.left, has_started })
    }

    /// Takes in the clocks as a device of either side had them. Hearing them again does no harm.
    pub(in crate::live) fn hear_reading(&mut self, reading: Option<Reading>, speaker: Side) {
        let Some(reading) = reading.filter(|it| it.moment == self.mine.moment()) else { return };
        self.clocks.has_started |= reading.has_started;
        if self.runner() != Some(speaker) {
            self.clocks.left[speaker] = reading.left[speaker];
        }
        if let Some(side) = self.runner().filter(|_| reading.has_started) {
            let delay = if side == self.side() && speaker != side { DELAY_MS } else { 0 };
            let excess = self.left(side).saturating_sub(reading.left[side].saturating_add(delay));
            self.clocks.left[side] -= excess;
        }
    }

    /// Every change of the game goes through here, which stops and starts the clocks.
    pub(super) fn change_game(&mut self, next: Replica, at: Millis) {
        let known = &self.mine.replica;
        if (&next.game, next.ending) != (&known.game, known.ending) {
            let has_turn = next.game.turns().len() > known.game.turns().len();
            self.clocks.left = BySide::from_fn(|side| self.left(side));
            if let (Some(side), Some(clock), true) =
                (self.runner(), self.mine.charter.clock, has_turn)
            {
                self.clocks.left[side] =
                    self.clocks.left[side].saturating_add(clock.increment * 1000);
            }
            self.clocks.is_turn_unsent = has_turn && self.is_to_move();
            (self.clocks.unconfirmed, self.clocks.overdue, self.since) = (0, 0, at);
        }
        self.mine.replica = next;
    }

    /// A relay has taken its state of this counter.
    pub(in crate::live) fn note_sent(&mut self, counter: u32) {
        self.sent = self.sent.max(counter.min(self.mine.claims.counter));
        self.clocks.is_turn_unsent &= !self.is_sent();
    }

    /// Gives the game up once its own time is over.
    pub(in crate::live) fn watch_own_clock(&mut self, now: Millis) {
        if self.runner() == Some(self.side()) && self.left(self.side()) == 0 {
            self.end_on_time(self.side().opponent(), now);
        }
    }

    /// The time until it may claim the game, once the other side's clock shows nothing.
    pub fn grace_left(&self) -> Option<Millis> {
        (self.counts_friend() && self.left(self.side().opponent()) == 0)
            .then(|| GRACE_MS.saturating_sub(self.clocks.overdue))
    }

    pub(in crate::live) fn claim_time(&mut self, now: Millis) {
        if self.grace_left() == Some(0) {
            self.end_on_time(self.side(), now);
        }
    }

    fn end_on_time(&mut self, winner: Side, now: Millis) {
        self.end(Outcome::win(winner, Reason::Time), now);
    }
}
