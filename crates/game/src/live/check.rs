//! A trial of one relay, with all that a game would ask of it, for whoever publishes a site.
//!
//! Two fresh keys each have a socket. The first publishes a state, which the second has to find
//! stored. The second then sends a state and a sign of life, which the first has to be passed.

use std::rc::Rc;

use super::charter::Charter;
use super::keys::{Invitation, Random, Signer};
use super::message::{Message, Presence, Report};
use super::relay::{CONNECT_MS, Command, Incoming, Interest, PATIENCE_MS};
use super::state::State;
use crate::Millis;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// With the time that a state took from one key to the other.
    Works(Millis),
    Unreachable,
    /// With the relay's own words.
    Refused(String),
    PassesNothingOn,
    KeepsNothing,
    DropsSigns,
}

/// What it waits for.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Socket(usize),
    Subscription,
    Echo,
    Stored,
    Passed,
    Sign(Millis),
}

pub struct Check {
    signers: [Signer; 2],
    state: State,
    stage: Stage,
    since: Millis,
    pub verdict: Option<Verdict>,
}

/// For the socket of this number.
pub type Order = (usize, Command);

impl Check {
    /// `now` is the time of day as relays reckon it.
    pub fn start(random: &Random, now: Millis) -> (Self, Order) {
        let signers = [(); 2].map(|()| Signer::of_device(&random(), &[0; 16], None));
        let charter = Charter::draw_up([0; 16], signers[0].key, "").expect("no terms are faulty");
        let state = State::blank(&Rc::new(charter));
        let check = Self { signers, state, stage: Stage::Socket(0), since: now, verdict: None };
        (check, (0, Command::Connect))
    }

    fn invitation(&self) -> Invitation {
        self.state.charter.invitation
    }

    pub fn hear(&mut self, socket: usize, incoming: &Incoming, now: Millis) -> Option<Order> {
        let interest = Interest { authors: Vec::new(), has_signs: true, has_version_1: false };
        let subscribe = Command::Subscribe(self.invitation(), interest);
        let publish = |by: usize, message| {
            (by, Command::Publish(self.invitation(), self.signers[by], now / 1000, message))
        };
        let state = || Message::State(Box::new(self.state.clone()), Report::default());
        let state_by = match incoming {
            Incoming::Event(_, author, _, Message::State(..)) => {
                self.signers.iter().position(|signer| signer.key == *author)
            }
            _ => None,
        };
        let (stage, order) = match (self.stage, socket, incoming) {
            _ if self.verdict.is_some() => return None,
            (.., Incoming::Closed) => return self.end(Verdict::Unreachable),
            (.., Incoming::Refused(why) | Incoming::Unsubscribed(_, why)) => {
                return self.end(Verdict::Refused(why.clone()));
            }
            (Stage::Socket(0), 0, Incoming::Opened) => (Stage::Socket(1), (1, Command::Connect)),
            (Stage::Socket(1), 1, Incoming::Opened) => (Stage::Subscription, (0, subscribe)),
            (Stage::Subscription, 0, Incoming::CaughtUp(_)) => (Stage::Echo, publish(0, state())),
            (Stage::Echo, 0, _) if state_by == Some(0) => (Stage::Stored, (1, subscribe)),
            (Stage::Stored, 1, _) if state_by == Some(0) => (Stage::Passed, publish(1, state())),
            (Stage::Passed, 0, _) if state_by == Some(1) => {
                let sign = Message::Presence(Presence::default(), Report::default());
                (Stage::Sign(now.saturating_sub(self.since)), publish(1, sign))
            }
            (Stage::Sign(time), 0, Incoming::Event(.., Message::Presence(..))) => {
                return self.end(Verdict::Works(time));
            }
            _ => return None,
        };
        (self.stage, self.since) = (stage, now);
        Some(order)
    }

    /// Call it a few times a second.
    pub fn poll(&mut self, now: Millis) {
        let (patience, verdict) = match self.stage {
            Stage::Socket(_) => (CONNECT_MS, Verdict::Unreachable),
            Stage::Subscription | Stage::Echo | Stage::Passed => {
                (PATIENCE_MS, Verdict::PassesNothingOn)
            }
            Stage::Stored => (PATIENCE_MS, Verdict::KeepsNothing),
            Stage::Sign(_) => (PATIENCE_MS, Verdict::DropsSigns),
        };
        if now.saturating_sub(self.since) >= patience {
            self.verdict.get_or_insert(verdict);
        }
    }

    fn end(&mut self, verdict: Verdict) -> Option<Order> {
        self.verdict = Some(verdict);
        None
    }
}
