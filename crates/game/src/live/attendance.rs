//! Whether the other seat is there, and telling it that this one is.

use super::message::Presence;
use crate::Millis;

/// Public relays allow some six events a minute, and the turns need most of them.
pub const BEAT_MS: Millis = 25_000;
/// One sign may be lost.
const ABSENT_AFTER_MS: Millis = 2 * BEAT_MS + 5000;
/// The least time between two signs of life.
const PAUSE_MS: Millis = 250;
/// A question that comes so soon after a sign has crossed its answer.
const CROSSING_MS: Millis = 1000;
/// The other seat's tabs that are remembered.
const MOST_VISITS: usize = 4;

struct Visit {
    last: Presence,
    /// When it last showed that it hears this page.
    answered_at: Option<Millis>,
}

/// Its times are the device's uptime.
pub struct Attendance {
    others: Vec<Visit>,
    /// Its latest sign of life, and whether that was due only because time had passed.
    pub sign: Presence,
    pub is_routine: bool,
    signed_at: Millis,
    /// When it last sent a sign or a state.
    said_at: Millis,
    owes_answer: bool,
    has_returned: bool,
}

impl Attendance {
    pub fn new(visit: u32) -> Self {
        Self {
            others: Vec::new(),
            sign: Presence { visit, ..Presence::default() },
            is_routine: false,
            signed_at: 0,
            said_at: 0,
            owes_answer: false,
            has_returned: false,
        }
    }

    /// Whether it is new, and was sent during this visit.
    pub fn hear(&mut self, presence: &Presence, uptime: Millis) -> bool {
        let known = self.others.iter().find(|other| other.last.visit == presence.visit);
        if known.is_some_and(|known| known.last.beat >= presence.beat) {
            return false;
        }
        let hears = presence.hears.contains(&self.sign.visit);
        let has_crossed = hears
            && uptime - self.signed_at < CROSSING_MS
            && self.sign.hears.contains(&presence.visit);
        self.owes_answer |= presence.wants_answer && !has_crossed;
        self.others.retain(|other| other.last.visit != presence.visit);
        self.others
            .insert(0, Visit { last: presence.clone(), answered_at: hears.then_some(uptime) });
        self.others.truncate(MOST_VISITS);
        hears
    }

    /// A new state of the other seat's says that all is as its last sign said.
    pub fn hear_state(&mut self, uptime: Millis) {
        if let Some(Visit { answered_at: Some(at), .. }) = self.others.first_mut() {
            *at = uptime;
        }
    }

    /// So this seat's own state puts off its next sign.
    pub fn note_state(&mut self, uptime: Millis) {
        self.said_at = uptime;
    }

    /// Another key has the other seat.
    pub fn forget_friend(&mut self) {
        self.others.clear();
    }

    pub fn is_friend_here(&self, uptime: Millis) -> bool {
        let is_recent = |at| uptime - at < ABSENT_AFTER_MS;
        self.others
            .iter()
            .any(|other| other.last.is_here && other.answered_at.is_some_and(is_recent))
    }

    /// It has been out of reach, and has to ask how things stand.
    pub fn note_return(&mut self) {
        self.has_returned = true;
    }

    /// Makes a new [`Self::sign`], if one is due. A running clock keeps them coming from a player
    /// who is not here.
    pub fn speak(&mut self, is_here: bool, is_clock_running: bool, uptime: Millis) {
        let (waited, beats) = (uptime - self.said_at, is_here || is_clock_running);
        let has_news = is_here != self.sign.is_here
            || uptime - self.signed_at >= PAUSE_MS
                && (self.owes_answer || self.has_returned && beats);
        let is_due = has_news || beats && waited >= BEAT_MS;
        if !is_due {
            return;
        }
        let is_unheard = self.others.first().is_some_and(|other| other.answered_at.is_none());
        self.sign = Presence {
            visit: self.sign.visit,
            beat: self.sign.beat + 1,
            hears: self.others.iter().map(|other| other.last.visit).collect(),
            is_here,
            wants_answer: beats && self.has_returned
                || is_here && (is_unheard || !self.is_friend_here(uptime)),
        };
        (self.is_routine, self.signed_at, self.said_at) = (!has_news, uptime, uptime);
        (self.owes_answer, self.has_returned) = (false, false);
    }
}
