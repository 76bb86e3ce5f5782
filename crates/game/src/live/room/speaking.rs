//! What a room wants to hear from the relays, and what it has to say through them.

use super::Room;
use crate::Millis;
use crate::live::message::Report;
use crate::live::relay::{Interest, Need, Voice, Word};
use crate::live::seat::Seat;

const RENEW_MS: Millis = 45_000;
/// Only time after which a relay has answered counts against the other seat.
const TIMED_RENEW_MS: Millis = 15_000;
const OVERDUE_RENEW_MS: Millis = 3000;

impl Room {
    pub(in crate::live) fn has_running_clock(&self) -> bool {
        self.seat.as_ref().is_some_and(|seat| seat.runner().is_some())
    }

    /// `is_here` says that its game is on the board of a page that shows.
    pub(in crate::live) fn attend(&mut self, is_here: bool, uptime: Millis) {
        let has_friend = |seat: &&mut Seat| !seat.is_waiting() && !seat.is_unconfirmed();
        let Some(seat) = self.seat.as_mut().filter(has_friend) else { return };
        if is_here && self.attendance.is_friend_here(uptime) {
            seat.meet();
        }
        if !is_here && self.attendance.sign.is_here && seat.counts_friend() {
            // It may not be here to tell the other player their time.
            seat.tell();
        }
        self.attendance.speak(is_here, seat.runner().is_some(), uptime);
    }

    pub(in crate::live) fn need(&self, is_shown: bool) -> Need<'_> {
        let seat = self.seat.as_ref();
        let interest = Interest {
            authors: self.authors(),
            has_signs: is_shown || self.has_running_clock(),
            has_version_1: seat.is_none_or(|seat| seat.theirs.is_version_1),
        };
        let renew_ms = match seat.and_then(Seat::grace_left) {
            Some(1..) => OVERDUE_RENEW_MS,
            _ if self.has_running_clock() => TIMED_RENEW_MS,
            _ => RENEW_MS,
        };
        Need { invitation: self.invitation, interest, renew_ms, voice: self.voice() }
    }

    fn voice(&self) -> Option<Voice<'_>> {
        let Some(seat) = &self.seat else {
            let (signer, request) = self.own_request?;
            let (word, report) = (Word::Request(request), Report::default());
            return Some(Voice { signer, word, is_urgent: false, report, beat: 0, sign: None });
        };
        // The latest that has come, admitted or not.
        let heard = self.friends_word().map_or(0, |heard| heard.state.claims.counter);
        // A relay keeps a state, so whoever comes back finds their time in it.
        let repeats_state = self.attendance.is_routine && seat.counts_friend();
        (!self.is_too_long()).then(|| Voice {
            signer: seat.signer,
            word: Word::State(&seat.mine),
            is_urgent: !seat.is_sent(),
            report: Report { has: heard.max(seat.theirs.claims.counter), reading: seat.reading() },
            beat: self.attendance.sign.beat,
            sign: (!repeats_state).then_some(&self.attendance.sign),
        })
    }
}
