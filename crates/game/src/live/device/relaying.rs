//! What passes between the rooms and the relays.

use super::{Attention, Device, Effect, Reach, Visit};
use crate::Millis;
use crate::live::keys::Invitation;
use crate::live::relay::{Command, Health, Incoming, Need, PATIENCE_MS, Relay};
use crate::live::room::Arrival;
use crate::live::seat::Seat;
use crate::live::stored::{self, LINGER_MS, SeatedGame};

/// How long one relay's word that a seat is free waits for the others'.
const SECOND_OPINION_MS: Millis = 700;
/// A smaller error of the device's clock is left alone.
const CLOCK_TOLERANCE_SECONDS: u64 = 2;
const ASK_TIME_MS: Millis = 30_000;

impl Device {
    pub fn is_friend_here(&self) -> bool {
        self.reach() == Reach::Connected
            && self.room().is_some_and(|room| room.attendance.is_friend_here(self.uptime))
    }

    /// That of the room on the board, or on its way there.
    pub fn reach(&self) -> Reach {
        let Some(visit) = self.shown_visit().filter(|visit| self.needs_relays(visit)) else {
            return Reach::Idle;
        };
        match self.best_health(visit.room.invitation) {
            Health::Good => Reach::Connected,
            Health::Trying if self.uptime - visit.reached_at < PATIENCE_MS => Reach::Connecting,
            _ => Reach::Unreachable,
        }
    }

    pub(super) fn best_health(&self, invitation: Invitation) -> Health {
        self.relays.iter().map(|relay| relay.health(invitation)).max().unwrap_or(Health::Failing)
    }

    pub(super) fn needs_relays(&self, visit: &Visit) -> bool {
        let seat = visit.room.seat.as_ref();
        if Some(visit.room.invitation) != self.shown {
            let is_followed = |seat: &Seat| match visit.is_left {
                true => !seat.is_sent(),
                false => stored::is_followed(seat, self.now),
            };
            return seat.is_some_and(is_followed);
        }
        let lingers = |board: &SeatedGame| {
            board.session.outcome().is_none()
                || self.now.saturating_sub(board.session.saved().played_at) < LINGER_MS
        };
        visit.is_wanted
            || seat.is_some_and(Seat::is_unfinished)
            || self.board.as_ref().is_some_and(lingers)
    }

    /// Counts a relay's frame before it is read. One that is refused must be dropped.
    pub fn admits_frame(&mut self, relay: usize, now: Millis) -> bool {
        self.pass_time(now);
        let is_admitted = self.relays[relay].admits_frame(self.uptime);
        if !is_admitted {
            self.effects.push(Effect::Relay(relay, Command::Disconnect));
        }
        is_admitted
    }

    pub fn hear(&mut self, relay: usize, incoming: Incoming, now: Millis) {
        self.pass_time(now);
        let (uptime, seconds) = (self.uptime, self.seconds());
        for Visit { room, .. } in &mut self.visits {
            let is_good = self.relays[relay].health(room.invitation) == Health::Good;
            if let Some(seat) =
                room.seat.as_mut().filter(|_| is_good && incoming != Incoming::Closed)
            {
                seat.confirm_time();
            }
        }
        self.relays[relay].hear(&incoming, uptime);
        match incoming {
            // It says so when this device's clock is wrong.
            Incoming::Refused(why) if why.starts_with("invalid") => self.ask_time(),
            Incoming::Event(invitation, author, stamp, message) => {
                let is_kept = !self.relays[relay].is_live(invitation);
                let age = is_kept.then(|| seconds.saturating_sub(stamp).saturating_mul(1000));
                let arrival = Arrival { author, stamp, age, uptime };
                let visit = self.visits.iter_mut().find(|it| it.room.invitation == invitation);
                if visit.is_some_and(|visit| visit.room.hear(message, &arrival, now)) {
                    self.relays.iter_mut().for_each(|relay| relay.distrust(invitation, uptime));
                }
            }
            _ => {}
        }
    }

    fn ask_time(&mut self) {
        if self.uptime >= self.ask_time_at {
            self.ask_time_at = self.uptime + ASK_TIME_MS;
            self.effects.push(Effect::AskTime);
        }
    }

    /// The time of day as relays reckon it.
    fn seconds(&self) -> u64 {
        (self.now / 1000).saturating_add_signed(self.skew)
    }

    /// The page shows again, or the line is back.
    pub fn wake(&mut self) {
        self.relays.iter_mut().for_each(Relay::wake);
    }

    /// `true_time` is in milliseconds since 1970.
    pub fn set_time(&mut self, true_time: Millis, now: Millis) {
        let skew = (true_time / 1000) as i64 - (now / 1000) as i64;
        if skew.abs_diff(self.skew) > CLOCK_TOLERANCE_SECONDS {
            self.skew = skew;
            // A relay may slow a connection down for good once it has refused an event on it.
            for (number, relay) in self.relays.iter_mut().enumerate() {
                *relay = Relay::new();
                self.effects.push(Effect::Relay(number, Command::Disconnect));
            }
        }
    }

    pub(super) fn settle(&mut self, index: usize) {
        let (invitation, uptime) = (self.visits[index].room.invitation, self.uptime);
        let is_connected = self.best_health(invitation) == Health::Good;
        if is_connected || !self.needs_relays(&self.visits[index]) {
            self.visits[index].reached_at = uptime;
        }
        let visit = &mut self.visits[index];
        let healths = || self.relays.iter().map(|relay| relay.health(invitation));
        if visit.room.is_found() && is_connected {
            visit.found_at.get_or_insert(uptime);
        }
        visit.room.has_heard_all |= visit.found_at.is_some_and(|at| {
            uptime - at >= SECOND_OPINION_MS || healths().all(|health| health != Health::Trying)
        });
        visit.room.settle(&self.profile, is_connected, self.now);
        if is_connected {
            let is_here = Some(invitation) == self.shown && self.attention != Attention::Away;
            visit.room.attend(is_here, uptime);
        }
    }

    pub(super) fn tend_relays(&mut self) {
        let (uptime, seconds) = (self.uptime, self.seconds());
        let visits = Vec::from_iter(self.visits.iter().filter(|visit| self.needs_relays(visit)));
        let needs: Vec<Need> = visits
            .into_iter()
            .map(|Visit { room, .. }| room.need(Some(room.invitation) == self.shown))
            .collect();
        for (number, relay) in self.relays.iter_mut().enumerate() {
            let commands = relay.poll(&needs, uptime, seconds);
            self.effects.extend(commands.into_iter().map(|command| Effect::Relay(number, command)));
        }
    }
}
