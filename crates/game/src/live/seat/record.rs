//! A seat as it is stored with its game, and shared by the tabs of one device.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use engine::protocol::{decode, encode};
use rules::BySide;
use serde::{Deserialize, Serialize};

use super::time::Clocks;
use super::{Seat, Seen};
use crate::Millis;
use crate::live::keys::Signer;
use crate::live::state::{State, WrittenState};
use crate::live::version_1;
use crate::people::PersonId;
use crate::session::Live;

/// A running clock is stored each time it has run so far.
pub const CHECKPOINT_MS: u32 = 5000;

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub signer: Signer,
    /// Its own, and the other seat's.
    pub states: [WrittenState; 2],
    pub is_friend_version_1: bool,
    pub since: Millis,
    pub sent: u32,
    pub seen: Seen,
    pub left: BySide<u32>,
    pub has_started: bool,
    pub is_turn_unsent: bool,
}

impl Seat {
    pub(in crate::live) fn record(&self) -> String {
        let Clocks { left, has_started, is_turn_unsent, .. } = self.clocks;
        let record = Record {
            signer: self.signer,
            states: [self.mine.written(), self.theirs.written()],
            is_friend_version_1: self.theirs.is_version_1,
            since: self.since,
            sent: self.sent,
            seen: self.seen,
            left,
            has_started,
            is_turn_unsent,
        };
        format!("{}2.{}", Live::SEAT_PREFIX, URL_SAFE_NO_PAD.encode(encode(&record)))
    }

    pub(in crate::live) fn of_record(text: &str, person: PersonId) -> Option<Self> {
        let (version, text) = text.strip_prefix(Live::SEAT_PREFIX)?.split_once('.')?;
        let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
        let record: Record = match version {
            "1" => version_1::record(&bytes)?,
            "2" => decode(&bytes)?,
            _ => return None,
        };
        let [mine, theirs] = record.states.map(State::read);
        let (mine, theirs) = (mine?, State { is_version_1: record.is_friend_version_1, ..theirs? });
        (mine.charter == theirs.charter).then(|| Self {
            theirs,
            sent: record.sent,
            seen: record.seen,
            clocks: Clocks::new(record.left, record.has_started, record.is_turn_unsent),
            ..Self::new(person, record.signer, mine, record.since)
        })
    }

    /// Two seats that have heard and seen the same have the same.
    fn progress(&self) -> impl PartialEq + use<> {
        let counters = [self.mine.claims.counter, self.theirs.claims.counter, self.sent];
        let facts =
            (self.mine.claims.round, self.mine.seating.handovers(), self.clocks.has_started);
        (self.signer, counters, facts, self.seen)
    }

    /// Whether a stored copy lacks nothing but for less than `slack` of the running clock.
    pub(in crate::live) fn is_kept_in(&self, stored: &Self, slack: u32) -> bool {
        let has_run =
            |side| stored.clocks.left[side].saturating_sub(self.clocks.left[side]) >= slack;
        self.progress() == stored.progress() && !self.runner().is_some_and(has_run)
    }

    /// Takes in what another tab has stored.
    pub(in crate::live) fn catch_up(&mut self, stored: &Self, now: Millis) {
        let moment = self.mine.moment();
        if stored.mine.claims.round > moment.round {
            self.begin(stored.mine.claims.round, stored.mine.claims.score, stored.since);
        }
        let is_same_round = stored.mine.claims.round == self.mine.claims.round;
        if is_same_round
            && self.opponent().is_none_or(|friend| stored.opponent() == Some(friend))
            && stored.theirs.claims.counter > self.theirs.claims.counter
        {
            self.admit(&stored.theirs);
        }
        self.hear_own(&stored.mine, stored.since.min(now));
        if stored.mine.moment() > moment {
            self.clocks.left = stored.clocks.left;
        }
        self.hear_reading(stored.reading(), self.side());
        self.note_sent(stored.sent);
        self.seen.greetings = self.seen.greetings.max(stored.seen.greetings);
        if is_same_round {
            self.seen.end = self.seen.end.max(stored.seen.end);
        }
    }
}
