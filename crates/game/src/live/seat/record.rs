//! A seat as it is stored with its game, and shared by the tabs of one device.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use engine::protocol::{decode, encode};
use serde::{Deserialize, Serialize};

use super::Seat;
use crate::live::keys::Signer;
use crate::live::message::{State, WrittenState};
use crate::session::Live;
use crate::{Millis, Session};

#[derive(Serialize, Deserialize)]
struct Record {
    signer: Signer,
    states: [WrittenState; 2],
    since: Millis,
    sent: u32,
    is_turn_unsent: bool,
}

impl Seat {
    pub(super) fn record(&self) -> String {
        let Self { signer, since, sent, is_turn_unsent, .. } = *self;
        let states = [self.mine.written(), self.theirs.written()];
        Live::SEAT_PREFIX.to_owned()
            + &URL_SAFE_NO_PAD.encode(encode(&Record {
                signer,
                states,
                since,
                sent,
                is_turn_unsent,
            }))
    }

    pub(in crate::live) fn of_game(session: &Session) -> Option<Self> {
        let person = session.seats().people().next()?;
        let record = session.live().record.strip_prefix(Live::SEAT_PREFIX)?;
        let bytes = URL_SAFE_NO_PAD.decode(record).ok()?;
        let Record { signer, states: [mine, theirs], since, sent, is_turn_unsent } =
            decode(&bytes)?;
        let (mine, theirs) = (State::read(mine)?, State::read(theirs)?);
        (mine.charter == theirs.charter).then_some(Self {
            person,
            signer,
            mine,
            theirs,
            since,
            sent,
            is_turn_unsent,
            finished: None,
            news: None,
        })
    }

    /// Two seats that have heard the same have the same.
    pub(in crate::live) fn progress(&self) -> [u32; 4] {
        [self.mine.claims.round, self.mine.claims.counter, self.theirs.claims.counter, self.sent]
    }

    /// Takes in what another tab has stored.
    pub(in crate::live) fn catch_up(&mut self, stored: &Self, now: Millis) {
        if stored.mine.claims.round > self.mine.claims.round {
            self.begin(stored.mine.claims.round, stored.mine.claims.score, stored.since);
        }
        let is_same_round = stored.mine.claims.round == self.mine.claims.round;
        if is_same_round && stored.theirs.claims.counter > self.theirs.claims.counter {
            self.admit(&stored.theirs, now);
        }
        self.hear_own(&stored.mine, stored.since);
        self.note_sent(stored.sent, stored.since.max(self.since));
    }
}
