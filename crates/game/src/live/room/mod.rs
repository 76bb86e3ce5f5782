//! One invitation's games, and this device's part in them: to sit or to watch.

mod holders;
mod speaking;
mod watching;

pub use self::holders::{Asking, Offer};
use self::watching::WatchedClock;
use super::attendance::Attendance;
use super::keys::{Invitation, Key, Signer};
use super::message::{Message, Report};
use super::profile::Profile;
use super::seat::{Call, Seat};
use super::seating::Request;
use super::state::State;
use crate::people::PersonId;
use crate::{Clock, GameId, Millis, SavedGame, Session};

/// The strangers who ask for a seat that are kept in mind.
const MOST_STRANGERS: usize = 8;

/// A key's latest state.
struct Heard {
    author: Key,
    state: State,
    report: Report,
    /// Its `created_at`.
    stamp: u64,
}

/// An event, and how it came.
pub(super) struct Arrival {
    pub author: Key,
    pub stamp: u64,
    /// How long a relay seems to have kept it, unless it was passed on at once.
    pub age: Option<Millis>,
    pub uptime: Millis,
}

pub struct Room {
    pub invitation: Invitation,
    pub seat: Option<Seat>,
    /// In the order in which the keys first spoke.
    heard: Vec<Heard>,
    /// The relays have given what they keep, so a seat that seems free may be offered.
    pub(super) has_heard_all: bool,
    /// Each key's latest, the newest first.
    requests: Vec<(Key, Request)>,
    own_request: Option<(Signer, Request)>,
    /// By person, and by the key that each would replace.
    signers: Vec<((PersonId, Option<Key>), Signer)>,
    watched_clock: Option<WatchedClock>,
    /// The most that a stored copy has known of. A relay may be behind that.
    handovers: u32,
    /// This device had a seat, which is another's now.
    pub has_lost_seat: bool,
    /// The other seat's latest state was refused.
    pub is_disputed: bool,
    /// A seat speaks a later version of the protocol.
    pub is_newer: bool,
    pub(super) attendance: Attendance,
}

impl Room {
    pub(super) fn new(invitation: Invitation, visit: u32) -> Self {
        Self {
            invitation,
            seat: None,
            heard: Vec::new(),
            has_heard_all: false,
            requests: Vec::new(),
            own_request: None,
            signers: Vec::new(),
            watched_clock: None,
            handovers: 0,
            has_lost_seat: false,
            is_disputed: false,
            is_newer: false,
            attendance: Attendance::new(visit),
        }
    }

    fn heard_of(&self, key: Key) -> Option<&Heard> {
        self.heard.iter().find(|heard| heard.author == key)
    }

    fn friends_word(&self) -> Option<&Heard> {
        self.heard_of(self.seat.as_ref()?.opponent()?)
    }

    /// Whether either seat has been heard.
    pub fn is_found(&self) -> bool {
        self.seat.is_some() || !self.heard.is_empty()
    }

    pub fn is_too_long(&self) -> bool {
        self.seat.as_ref().is_some_and(|seat| seat.mine.is_too_long())
    }

    /// Why it needs its player.
    pub fn call(&self) -> Option<Call> {
        self.asker().map(|_| Call::Seat).or(self.seat.as_ref()?.call())
    }

    /// Whether the other seat turns out to lack this one's latest state.
    pub(super) fn hear(&mut self, message: Message, arrival: &Arrival, now: Millis) -> bool {
        let author = arrival.author;
        match message {
            Message::State(state, report) => self.hear_state(*state, report, arrival, now),
            Message::Request(request) => self.hear_request(author, request),
            Message::Newer => self.is_newer |= !self.is_found() || self.authors().contains(&author),
            Message::Presence(..) if arrival.age.is_some() => {}
            Message::Presence(presence, report) => match &mut self.seat {
                Some(seat) if seat.opponent() == Some(author) => {
                    seat.hear_reading(report.reading, seat.side().opponent());
                    if self.attendance.hear(&presence, arrival.uptime) {
                        seat.end_hold();
                        seat.outbid(report.has);
                        return report.has < seat.mine.claims.counter;
                    }
                }
                Some(_) => {}
                None => self.watch_clock(report, arrival),
            },
        }
        false
    }

    fn hear_state(&mut self, state: State, report: Report, arrival: &Arrival, now: Millis) {
        let Arrival { author, stamp, age, uptime } = *arrival;
        if !self.may_speak(author, &state) {
            return;
        }
        let order = |state: &State, stamp| (state.claims.counter, stamp);
        let is_new = self
            .heard_of(author)
            .is_none_or(|it| order(&it.state, it.stamp) < order(&state, stamp));
        match &mut self.seat {
            Some(seat) if seat.signer.key == author => {
                seat.hear_own(&state, now);
                seat.hear_reading(report.reading.filter(|_| is_new), seat.side());
                if !state.is_version_1 {
                    seat.note_sent(state.claims.counter);
                }
                if is_new && age.is_none() {
                    self.attendance.note_state(uptime);
                }
            }
            Some(seat)
                if seat.opponent() == Some(author)
                    && is_new
                    && age.is_none()
                    && state.claims.counter >= seat.theirs.claims.counter =>
            {
                seat.end_hold();
                self.attendance.hear_state(uptime);
            }
            _ => {}
        }
        if is_new {
            let heard = Heard { author, state, report, stamp };
            match self.heard.iter_mut().find(|known| known.author == author) {
                Some(known) => *known = heard,
                None => self.heard.push(heard),
            }
            self.watch_clock(report, arrival);
        }
    }

    /// Takes in its game as the page or storage has it.
    pub(super) fn follow(&mut self, session: &Session, stored: Option<&Seat>, now: Millis) {
        self.handovers = self.handovers.max(session.live().handovers);
        // Another tab has heard that the seat was given away.
        let is_ousted = |seat: &mut Seat| seat.mine.seating.handovers() < session.live().handovers;
        if stored.is_none() && self.seat.take_if(is_ousted).is_some() {
            self.has_lost_seat = true;
        }
        if stored.is_some_and(|stored| !self.follow_seat(stored, now)) {
            return;
        }
        let is_its_game = |seat: &&mut Seat| {
            seat.game_id() == session.saved().id
                && session.seats().facing_friend() == Some(seat.side())
        };
        if let Some(seat) = self.seat.as_mut().filter(is_its_game) {
            let at = session.saved().played_at.max(seat.changed_at()).min(now);
            seat.follow(&session.replica(), at);
        }
    }

    /// Whether the stored seat is this device's.
    pub(super) fn follow_seat(&mut self, stored: &Seat, now: Millis) -> bool {
        match &mut self.seat {
            _ if stored.mine.charter.invitation != self.invitation => return false,
            Some(seat) if seat.mine.seating.continues(&stored.mine.seating) => {
                if seat.signer != stored.signer {
                    return false;
                }
                seat.catch_up(stored, now);
            }
            _ => self.seat = Some(stored.clone()),
        }
        true
    }

    /// Draws the conclusions of what it has heard.
    pub(super) fn settle(&mut self, profile: &Profile, is_connected: bool, now: Millis) {
        if self.seat.is_none() {
            self.seat = self.find_seat(profile, now);
        }
        self.find_own_request(profile);
        let Some(mut seat) = self.seat.take() else { return };
        for Heard { author, state, .. } in &self.heard {
            if state.seating.first_guest == Some(*author) && state.seating.handovers() == 0 {
                seat.welcome(*author);
            }
            seat.follow_seating(&state.seating);
        }
        self.has_lost_seat = self.is_ousted(&seat);
        self.is_disputed = false;
        if self.has_lost_seat {
            return;
        }
        if let Some(Heard { state, report, .. }) = seat.opponent().and_then(|it| self.heard_of(it))
        {
            let fits = seat.mine.seating.continues(&state.seating);
            let is_admitted = fits && seat.hear_friend(state, now);
            if fits && state.seating == seat.mine.seating && is_connected {
                seat.outbid(report.has);
            }
            if is_admitted {
                seat.hear_reading(report.reading, seat.side().opponent());
            }
            self.is_disputed = !is_admitted;
        }
        seat.watch_own_clock(now);
        self.seat = Some(seat);
    }

    /// The game as the other seat has it, if its player seems to have had a link from this one's
    /// that was not made here.
    pub fn played_elsewhere(&self) -> Option<SavedGame> {
        let said = &self.friends_word().filter(|_| self.is_disputed)?.state;
        Some(self.seat.as_ref()?.played_elsewhere(said)?.into_saved())
    }

    pub(super) fn own_up(&mut self, now: Millis) {
        let said = self.friends_word().filter(|_| self.is_disputed).map(|it| it.state.clone());
        if let (Some(seat), Some(said)) = (&mut self.seat, said) {
            seat.own_up(&said, now);
        }
    }

    /// The identity of the game that its seat is at.
    pub(crate) fn game_id(&self) -> Option<GameId> {
        self.seat.as_ref().map(Seat::game_id)
    }

    /// `now` and `uptime` are of the moment when time last passed.
    pub(super) fn clock(&self, board: &Session, uptime: Millis, now: Millis) -> Option<Clock> {
        match &self.seat {
            Some(seat) => seat.clock(now),
            None => self.watched_clock?.clock(board, uptime, now),
        }
    }

    /// Its latest game, unless `known` and its `stored` seat have all of that, but for less than
    /// `slack` of a running clock.
    pub(super) fn news_for(
        &self,
        known: Option<(&Session, Option<&Seat>)>,
        slack: u32,
        now: Millis,
    ) -> Option<Session> {
        let Some(seat) = &self.seat else {
            return self.watched(known.map(|(session, _)| session), now);
        };
        let is_known = known.is_some_and(|(session, stored)| {
            stored.is_some_and(|stored| seat.is_kept_in(stored, slack))
                && session.replica() == seat.mine.replica
                && session.is_unused_invitation() == seat.is_unused()
        });
        (!is_known).then(|| seat.session())
    }
}
