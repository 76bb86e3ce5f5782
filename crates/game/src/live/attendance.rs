//! Whether the other seat is there, and telling it that this one is.

use super::message::Presence;
use crate::Millis;

const BEAT_MS: Millis = 10_000;
const ABSENT_AFTER_MS: Millis = 25_000;
/// The least time between two signs of life.
const PAUSE_MS: Millis = 250;
/// The other seat's tabs that are remembered.
const MOST_VISITS: usize = 4;

struct Visit {
    last: Presence,
    /// When it last showed that it hears this page.
    answered_at: Option<Millis>,
}

/// Its times are the device's uptime.
pub struct Attendance {
    visit: u32,
    beat: u32,
    others: Vec<Visit>,
    /// When it last spoke, and whether it said that it was here.
    said: Option<(Millis, bool)>,
    owes_answer: bool,
}

impl Attendance {
    pub fn new(visit: u32) -> Self {
        Self { visit, beat: 0, others: Vec::new(), said: None, owes_answer: false }
    }

    /// Whether it is new, and was sent during this visit.
    pub fn hear(&mut self, presence: &Presence, uptime: Millis) -> bool {
        let known = self.others.iter().position(|other| other.last.visit == presence.visit);
        if known.is_some_and(|index| self.others[index].last.beat >= presence.beat) {
            return false;
        }
        let hears = presence.hears.contains(&self.visit);
        self.owes_answer |= presence.is_here && (known.is_none() || !hears);
        self.others.retain(|other| other.last.visit != presence.visit);
        self.others
            .insert(0, Visit { last: presence.clone(), answered_at: hears.then_some(uptime) });
        self.others.truncate(MOST_VISITS);
        hears
    }

    pub fn is_friend_here(&self, uptime: Millis) -> bool {
        let is_recent = |at| uptime - at < ABSENT_AFTER_MS;
        self.others
            .iter()
            .any(|other| other.last.is_here && other.answered_at.is_some_and(is_recent))
    }

    /// Makes it speak soon, as to a relay that has come back.
    pub fn announce(&mut self) {
        self.owes_answer = true;
    }

    /// The sign of life that is due, if one is. `has` is the counter of the other seat's state.
    pub fn speak(&mut self, is_here: bool, has: u32, uptime: Millis) -> Option<Presence> {
        let is_due = match self.said {
            Some((at, true)) if is_here => {
                uptime - at >= if self.owes_answer { PAUSE_MS } else { BEAT_MS }
            }
            Some((_, was_here)) => was_here != is_here,
            None => is_here,
        };
        is_due.then(|| {
            self.said = Some((uptime, is_here));
            self.owes_answer = false;
            self.beat += 1;
            let hears = self.others.iter().map(|other| other.last.visit).collect();
            Presence { visit: self.visit, beat: self.beat, hears, is_here, has }
        })
    }
}
