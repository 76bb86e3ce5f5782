//! What passes between the rooms and the relays.

use super::{Device, Effect, Reach, Visit};
use crate::Millis;
use crate::live::keys::Invitation;
use crate::live::message::Message;
use crate::live::relay::{Command, Health, Incoming, Need, PATIENCE_MS, Relay};
use crate::live::seat::Seat;
use crate::live::stored::{self, SeatedGame};

/// After a game, an offer of the next is listened for this long.
const LINGER_MS: Millis = 60 * 60 * 1000;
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

    fn best_health(&self, invitation: Invitation) -> Health {
        self.relays.iter().map(|relay| relay.health(invitation)).max().unwrap_or(Health::Failing)
    }

    pub(super) fn needs_relays(&self, visit: &Visit) -> bool {
        let seat = visit.room.seat.as_ref();
        if Some(visit.room.invitation) != self.shown {
            return seat.is_some_and(|seat| stored::is_followed(seat, self.now));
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
        let uptime = self.uptime;
        self.relays[relay].hear(&incoming, uptime);
        let (Incoming::Event(invitation, ..) | Incoming::CaughtUp(invitation)) = incoming else {
            if incoming == Incoming::Invalid && uptime >= self.ask_time_at {
                self.ask_time_at = uptime + ASK_TIME_MS;
                self.effects.push(Effect::AskTime);
            }
            return;
        };
        let Some(Visit { room, .. }) =
            self.visits.iter_mut().find(|visit| visit.room.invitation == invitation)
        else {
            return;
        };
        let own = room.seat.as_ref().map(|seat| (seat.signer.key, seat.mine.claims.counter));
        match incoming {
            Incoming::Event(_, author, stamp, Message::State(state)) => {
                if own.is_some_and(|(key, _)| key == author) {
                    self.relays[relay].note_held(invitation, state.claims.counter, stamp);
                }
                room.hear(author, *state, now);
            }
            Incoming::Event(_, author, _, Message::Presence(presence)) => {
                let is_new = room.is_friend(author)
                    && self.relays[relay].is_live(invitation)
                    && room.attendance.hear(&presence, uptime);
                if is_new && own.is_some_and(|(_, counter)| presence.has < counter) {
                    for relay in &mut self.relays {
                        relay.distrust(invitation, uptime);
                    }
                }
            }
            Incoming::Event(_, author, _, Message::Newer) => room.hear_newer(author),
            _ => room.attendance.announce(),
        }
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
        if self.best_health(invitation) == Health::Good || !self.needs_relays(&self.visits[index]) {
            self.visits[index].reached_at = uptime;
        }
        let visit = &mut self.visits[index];
        let healths = || self.relays.iter().map(|relay| relay.health(invitation));
        if visit.room.is_found() && healths().any(|health| health == Health::Good) {
            visit.found_at.get_or_insert(uptime);
        }
        let has_heard_all = visit.found_at.is_some_and(|at| {
            uptime - at >= SECOND_OPINION_MS || healths().all(|health| health != Health::Trying)
        });
        visit.room.settle(&self.profile, has_heard_all, self.now);
    }

    pub(super) fn tend_relays(&mut self, is_leaving: bool) {
        let (uptime, seconds) = (self.uptime, (self.now / 1000).saturating_add_signed(self.skew));
        for Visit { room, .. } in &mut self.visits {
            let Some(signer) = room.seat.as_ref().map(|seat| seat.signer) else { continue };
            let is_here = Some(room.invitation) == self.shown && !is_leaving;
            let has = room.friends_counter();
            if let Some(presence) = room.attendance.speak(is_here, has, uptime) {
                for (number, relay) in self.relays.iter_mut().enumerate() {
                    let command =
                        relay.announce(room.invitation, signer, &presence, (uptime, seconds));
                    self.effects.extend(command.map(|command| Effect::Relay(number, command)));
                }
            }
        }
        let rooms = self
            .visits
            .iter()
            .filter(|visit| self.needs_relays(visit))
            .map(|visit| &visit.room)
            .collect::<Vec<_>>();
        let needs: Vec<Need> = rooms
            .into_iter()
            .map(|room| Need {
                invitation: room.invitation,
                authors: room.authors(),
                state: room
                    .seat
                    .as_ref()
                    .filter(|_| !room.is_too_long())
                    .map(|seat| (seat.signer, &seat.mine)),
            })
            .collect();
        for (number, relay) in self.relays.iter_mut().enumerate() {
            let commands = relay.poll(&needs, uptime, seconds);
            self.effects.extend(commands.into_iter().map(|command| Effect::Relay(number, command)));
        }
    }
}
