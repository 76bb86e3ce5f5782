//! One room on one relay: subscribing, publishing, and trying again.
//!
//! A state counts as published only once the relay has sent it back. That tests the subscription
//! too, and needs no trust in an `OK`.

use super::{Command, Health, Interest, PATIENCE_MS, delay};
use crate::Millis;
use crate::live::keys::{Invitation, Key, Signer};
use crate::live::message::{Message, Presence, Report};
use crate::live::seating::Request;
use crate::live::state::State;

/// While no relay has taken a turn.
pub const LONGEST_URGENT_RETRY_MS: Millis = 20_000;
/// Some relays ban whoever they have to refuse again and again.
const LONGEST_RETRY_MS: Millis = 120_000;

/// What a room needs of every relay.
pub struct Need<'a> {
    pub invitation: Invitation,
    pub interest: Interest,
    /// The subscription is renewed this often, in case the relay has dropped or forgotten something.
    pub renew_ms: Millis,
    pub voice: Option<Voice<'a>>,
}

/// What this device has to say in a room.
pub struct Voice<'a> {
    pub signer: Signer,
    pub word: Word<'a>,
    /// No relay has taken its word yet.
    pub is_urgent: bool,
    pub report: Report,
    /// The number of its latest sign of life.
    pub beat: u32,
    /// Without one, its word is said again as the sign.
    pub sign: Option<&'a Presence>,
}

/// What a relay is to keep.
#[derive(Clone, Copy)]
pub enum Word<'a> {
    State(&'a State),
    Request(Request),
}

impl Voice<'_> {
    fn counter(&self) -> u32 {
        match self.word {
            Word::State(state) => state.claims.counter,
            Word::Request(request) => request.counter,
        }
    }

    fn message(&self) -> Message {
        match self.word {
            Word::State(state) => Message::State(Box::new(state.clone()), self.report),
            Word::Request(request) => Message::Request(request),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Resting { until: Millis },
    Asking { is_renewal: bool },
    Listening,
    Publishing { counter: u32 },
}

pub struct Channel {
    pub invitation: Invitation,
    /// What the socket is subscribed to.
    interest: Option<Interest>,
    phase: Phase,
    failures: u32,
    /// This device's key, and whether its word is a request.
    speaker: Option<(Key, bool)>,
    /// The counter of that word as the relay has shown it, and its latest `created_at`.
    held: (u32, u64),
    /// The last sign of life that it was sent.
    beat: u32,
    asked_at: Millis,
    published_at: Millis,
    renews_now: bool,
    has_told_version: bool,
}

impl Channel {
    pub fn new(invitation: Invitation) -> Self {
        Self {
            invitation,
            interest: None,
            phase: Phase::Resting { until: 0 },
            failures: 0,
            speaker: None,
            held: (0, 0),
            beat: 0,
            asked_at: 0,
            published_at: 0,
            renews_now: false,
            has_told_version: false,
        }
    }

    pub fn health(&self) -> Health {
        match self.failures {
            0 if self.is_live() => Health::Good,
            0 => Health::Trying,
            _ => Health::Failing,
        }
    }

    /// Whether what the relay sends is new, and not what it had kept.
    pub fn is_live(&self) -> bool {
        !matches!(self.phase, Phase::Resting { .. } | Phase::Asking { is_renewal: false })
    }

    pub fn lose_socket(&mut self) {
        (self.phase, self.interest) = (Phase::Resting { until: 0 }, None);
    }

    pub fn wake(&mut self) {
        self.renews_now = true;
    }

    /// Whether it was waiting for that.
    pub fn catch_up(&mut self) -> bool {
        let is_asking = matches!(self.phase, Phase::Asking { .. });
        if is_asking {
            self.phase = Phase::Listening;
        }
        is_asking
    }

    /// While it is asking, this may be only the answer to its own `CLOSE`.
    pub fn hear_closed(&mut self, uptime: Millis) {
        if matches!(self.phase, Phase::Listening | Phase::Publishing { .. }) {
            self.fail(uptime, LONGEST_URGENT_RETRY_MS);
        }
    }

    /// The relay has shown an event, which may be this device's word.
    pub fn note_held(&mut self, author: Key, stamp: u64, message: &Message) {
        let (is_request, counter) = match message {
            Message::State(state, _) if !state.is_version_1 => (false, state.claims.counter),
            Message::Request(request) => (true, request.counter),
            _ => return,
        };
        if self.speaker == Some((author, is_request)) {
            self.held = (self.held.0.max(counter), self.held.1.max(stamp));
            if matches!(self.phase, Phase::Publishing { counter: sent } if sent <= counter) {
                (self.phase, self.failures) = (Phase::Listening, 0);
            }
        }
    }

    /// The other seat lacks what the relay has taken, so it is published again.
    pub fn distrust(&mut self, uptime: Millis) {
        if uptime - self.published_at >= PATIENCE_MS {
            self.held.0 = 0;
        }
    }

    fn fail(&mut self, uptime: Millis, longest: Millis) {
        self.phase = Phase::Resting { until: uptime + delay(self.failures, longest) };
        self.failures += 1;
    }

    pub fn poll(&mut self, need: &Need, uptime: Millis, seconds: u64) -> Vec<Command> {
        let voice = need.voice.as_ref();
        let speaker = voice.map(|it| (it.signer.key, matches!(it.word, Word::Request(_))));
        if std::mem::replace(&mut self.speaker, speaker) != speaker {
            self.held.0 = 0;
        }
        let is_urgent = voice.is_some_and(|voice| voice.is_urgent);
        let has_rested = |until| {
            let tried_at = self.asked_at.max(self.published_at) + PATIENCE_MS;
            until <= uptime || is_urgent && tried_at + LONGEST_URGENT_RETRY_MS <= uptime
        };
        match (self.phase, voice.filter(|voice| voice.counter() > self.held.0)) {
            (Phase::Asking { .. }, _) if uptime - self.asked_at >= PATIENCE_MS => {
                self.fail(uptime, LONGEST_URGENT_RETRY_MS);
            }
            (Phase::Publishing { .. }, _) if uptime - self.published_at >= PATIENCE_MS => {
                self.fail(uptime, LONGEST_RETRY_MS);
            }
            (Phase::Resting { until }, _) if has_rested(until) || self.renews_now => {
                return self.subscribe(need, uptime);
            }
            (Phase::Listening, Some(voice)) => {
                self.phase = Phase::Publishing { counter: voice.counter() };
                self.published_at = uptime;
                return vec![self.publish(voice, seconds)];
            }
            (Phase::Listening, None)
                if self.interest.as_ref() != Some(&need.interest)
                    || uptime - self.asked_at >= need.renew_ms
                    || self.renews_now =>
            {
                return self.subscribe(need, uptime);
            }
            // A page of version 1 would hear nothing more of this seat, and might claim a win on time.
            (Phase::Listening, None)
                if let Some(Voice { signer, word: Word::State(_), .. }) = voice
                    && need.interest.has_version_1
                    && !self.has_told_version =>
            {
                self.has_told_version = true;
                return vec![Command::Publish(self.invitation, *signer, seconds, Message::Newer)];
            }
            (Phase::Listening, None) => self.failures = 0,
            _ => {}
        }
        Vec::new()
    }

    /// The sign of life that it has not been sent, which goes after all that matters more.
    pub fn sign(&mut self, voice: &Voice, seconds: u64) -> Option<Command> {
        let is_ready = matches!(self.phase, Phase::Listening | Phase::Publishing { .. });
        if !is_ready || self.failures > 0 || self.beat >= voice.beat {
            return None;
        }
        self.beat = voice.beat;
        Some(match voice.sign {
            Some(sign) => {
                let message = Message::Presence(sign.clone(), voice.report);
                Command::Publish(self.invitation, voice.signer, seconds, message)
            }
            None => self.publish(voice, seconds),
        })
    }

    fn publish(&mut self, voice: &Voice, seconds: u64) -> Command {
        // Of two states with one `created_at`, a relay may keep either.
        self.held.1 = seconds.max(self.held.1.saturating_add(1));
        Command::Publish(self.invitation, voice.signer, self.held.1, voice.message())
    }

    /// The relay's answer shows what it still holds. Some ignore a request that is still open.
    fn subscribe(&mut self, need: &Need, uptime: Millis) -> Vec<Command> {
        self.phase = Phase::Asking { is_renewal: self.phase == Phase::Listening };
        (self.asked_at, self.held.0, self.renews_now) = (uptime, 0, false);
        let closing = self.unsubscribe();
        self.interest = Some(need.interest.clone());
        closing
            .into_iter()
            .chain([Command::Subscribe(self.invitation, need.interest.clone())])
            .collect()
    }

    pub fn unsubscribe(&mut self) -> Option<Command> {
        self.interest.take().map(|interest| Command::Unsubscribe(self.invitation, interest))
    }
}
