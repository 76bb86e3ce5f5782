//! One relay: connecting, subscribing and publishing, and backing off when it fails.
//!
//! A state counts as published only once the relay has sent it back. That tests the subscription
//! too, and needs no trust in an `OK`. All times here are the device's uptime.

use super::keys::{Invitation, Key, Signer};
use super::message::{Message, Presence, State};
use crate::Millis;

/// How long a relay may take to answer.
pub const PATIENCE_MS: Millis = 4000;
const CONNECT_MS: Millis = 12_000;
const FIRST_RETRY_MS: Millis = 500;
const LONGEST_RECONNECT_MS: Millis = 15_000;
const LONGEST_RETRY_MS: Millis = 60_000;
/// A subscription is renewed this often, in case the relay has dropped or forgotten something.
const RENEW_MS: Millis = 45_000;
/// A relay may send this many frames at once, and one more in each `FRAME_MS`.
pub const BURST: Millis = 200;
const FRAME_MS: Millis = 20;
const FLOOD_PENALTY_MS: Millis = 30_000;

/// What the device asks of a relay's socket.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Connect,
    Disconnect,
    /// With no authors, it is for every author.
    Subscribe(Invitation, Vec<Key>),
    Unsubscribe(Invitation),
    /// With its `created_at`.
    Publish(Invitation, Signer, u64, Message),
}

/// What a relay's socket tells the device.
#[derive(Clone, Debug, PartialEq)]
pub enum Incoming {
    Opened,
    Closed,
    /// An event whose signature holds, with its author and `created_at`.
    Event(Invitation, Key, u64, Message),
    CaughtUp(Invitation),
    Unsubscribed(Invitation),
    /// It has called an event invalid, as it does when this device's clock is wrong.
    Invalid,
    /// Any other frame, which shows only that the relay is there.
    Other,
}

/// What a room needs of every relay.
pub struct Need<'a> {
    pub invitation: Invitation,
    pub authors: Vec<Key>,
    pub state: Option<(Signer, &'a State)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Health {
    Failing,
    Trying,
    Good,
}

#[derive(Clone, Copy, PartialEq)]
enum Socket {
    Down { until: Millis },
    Opening { since: Millis },
    Open { unanswered_since: Option<Millis> },
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Resting { until: Millis },
    Asking { is_renewal: bool },
    Listening,
    Publishing { counter: u32 },
}

/// One room on one relay.
struct Channel {
    invitation: Invitation,
    authors: Vec<Key>,
    phase: Phase,
    failures: u32,
    /// The counter and the `created_at` of this seat's state, as the relay has shown them.
    held: (u32, u64),
    asked_at: Millis,
    published_at: Millis,
}

pub struct Relay {
    socket: Socket,
    failures: u32,
    channels: Vec<Channel>,
    /// The frames that it has sent, as the time until they are paid for.
    busy_until: Millis,
}

fn delay(failures: u32, longest: Millis) -> Millis {
    (FIRST_RETRY_MS << failures.min(16)).min(longest)
}

impl Relay {
    pub fn new() -> Self {
        Self { socket: Socket::Down { until: 0 }, failures: 0, channels: Vec::new(), busy_until: 0 }
    }

    fn channel(&mut self, invitation: Invitation) -> Option<&mut Channel> {
        self.channels.iter_mut().find(|channel| channel.invitation == invitation)
    }

    pub fn health(&self, invitation: Invitation) -> Health {
        let channel = self.channels.iter().find(|channel| channel.invitation == invitation);
        match channel.map(|channel| (channel.failures, channel.phase)) {
            Some((
                0,
                Phase::Listening | Phase::Publishing { .. } | Phase::Asking { is_renewal: true },
            )) => Health::Good,
            Some((1.., _)) => Health::Failing,
            _ if self.failures > 0 => Health::Failing,
            _ => Health::Trying,
        }
    }

    /// Whether what it sends is new, and not what it had kept.
    pub fn is_live(&self, invitation: Invitation) -> bool {
        let is_asking = |channel: &Channel| {
            channel.invitation == invitation && matches!(channel.phase, Phase::Asking { .. })
        };
        !self.channels.iter().any(is_asking)
    }

    /// Counts a frame before it is read. After one too many, the socket must be closed.
    pub fn admits_frame(&mut self, uptime: Millis) -> bool {
        self.busy_until = self.busy_until.max(uptime) + FRAME_MS;
        let is_flood = self.busy_until > uptime + BURST * FRAME_MS;
        if is_flood {
            self.fail(uptime + FLOOD_PENALTY_MS);
        }
        !is_flood
    }

    fn fail(&mut self, until: Millis) {
        self.socket = Socket::Down { until };
        self.failures += 1;
        for channel in &mut self.channels {
            channel.phase = Phase::Resting { until: 0 };
        }
    }

    fn lose_socket(&mut self, uptime: Millis) {
        self.fail(uptime + delay(self.failures, LONGEST_RECONNECT_MS));
    }

    pub fn hear(&mut self, incoming: &Incoming, uptime: Millis) {
        if matches!(self.socket, Socket::Down { .. }) {
            return;
        }
        self.socket = Socket::Open { unanswered_since: None };
        match *incoming {
            Incoming::Closed => self.lose_socket(uptime),
            Incoming::CaughtUp(invitation) => {
                let asking = self
                    .channel(invitation)
                    .filter(|channel| matches!(channel.phase, Phase::Asking { .. }));
                if let Some(channel) = asking {
                    channel.phase = Phase::Listening;
                    self.failures = 0;
                }
            }
            Incoming::Unsubscribed(invitation) => {
                if let Some(channel) = self.channel(invitation) {
                    channel.fail(uptime);
                }
            }
            _ => {}
        }
    }

    /// It has shown a state of this device's seat.
    pub fn note_held(&mut self, invitation: Invitation, counter: u32, stamp: u64) {
        let Some(channel) = self.channel(invitation) else { return };
        channel.held = (channel.held.0.max(counter), channel.held.1.max(stamp));
        if matches!(channel.phase, Phase::Publishing { counter: sent } if sent <= counter) {
            channel.phase = Phase::Listening;
            channel.failures = 0;
        }
    }

    /// The other seat lacks what the relay has taken, so it is published again.
    pub fn distrust(&mut self, invitation: Invitation, uptime: Millis) {
        if let Some(channel) =
            self.channel(invitation).filter(|channel| uptime - channel.published_at >= PATIENCE_MS)
        {
            channel.held.0 = 0;
        }
    }

    /// Tries everything again at once. A socket that has died unnoticed then shows it.
    pub fn wake(&mut self) {
        if let Socket::Down { until } = &mut self.socket {
            *until = 0;
        }
        for channel in &mut self.channels {
            channel.phase = Phase::Resting { until: 0 };
        }
    }

    /// `seconds` is the time of day as relays reckon it.
    pub fn poll(&mut self, needs: &[Need], uptime: Millis, seconds: u64) -> Vec<Command> {
        let is_overdue = |since: Millis, patience| uptime - since >= patience;
        match self.socket {
            Socket::Down { .. } if needs.is_empty() => *self = Self::new(),
            _ if needs.is_empty() => {
                *self = Self::new();
                return vec![Command::Disconnect];
            }
            Socket::Down { until } if until <= uptime => {
                self.socket = Socket::Opening { since: uptime };
                return vec![Command::Connect];
            }
            Socket::Opening { since } if is_overdue(since, CONNECT_MS) => {
                return self.give_up(uptime);
            }
            Socket::Open { unanswered_since: Some(since) } if is_overdue(since, PATIENCE_MS) => {
                return self.give_up(uptime);
            }
            Socket::Open { .. } => return self.tend_channels(needs, uptime, seconds),
            _ => {}
        }
        Vec::new()
    }

    fn give_up(&mut self, uptime: Millis) -> Vec<Command> {
        self.lose_socket(uptime);
        vec![Command::Disconnect]
    }

    fn tend_channels(&mut self, needs: &[Need], uptime: Millis, seconds: u64) -> Vec<Command> {
        let is_left =
            |channel: &mut Channel| needs.iter().all(|need| need.invitation != channel.invitation);
        let mut commands: Vec<_> = self
            .channels
            .extract_if(.., is_left)
            .map(|left| Command::Unsubscribe(left.invitation))
            .collect();
        for need in needs {
            if self.channel(need.invitation).is_none() {
                self.channels.push(Channel::new(need.invitation));
            }
            if let Some(command) = self
                .channel(need.invitation)
                .and_then(|channel| channel.poll(need, uptime, seconds))
            {
                commands.push(command);
                self.expect_answer(uptime);
            }
        }
        commands
    }

    fn expect_answer(&mut self, uptime: Millis) {
        if let Socket::Open { unanswered_since } = &mut self.socket {
            unanswered_since.get_or_insert(uptime);
        }
    }

    /// A sign of life is also the test of a socket that has nothing else to carry.
    pub fn announce(
        &mut self,
        invitation: Invitation,
        signer: Signer,
        presence: &Presence,
        (uptime, seconds): (Millis, u64),
    ) -> Option<Command> {
        (self.health(invitation) == Health::Good).then(|| {
            self.expect_answer(uptime);
            Command::Publish(invitation, signer, seconds, Message::Presence(presence.clone()))
        })
    }
}

impl Channel {
    fn new(invitation: Invitation) -> Self {
        Self {
            invitation,
            authors: Vec::new(),
            phase: Phase::Resting { until: 0 },
            failures: 0,
            held: (0, 0),
            asked_at: 0,
            published_at: 0,
        }
    }

    fn fail(&mut self, uptime: Millis) {
        self.phase = Phase::Resting { until: uptime + delay(self.failures, LONGEST_RETRY_MS) };
        self.failures += 1;
    }

    fn poll(&mut self, need: &Need, uptime: Millis, seconds: u64) -> Option<Command> {
        let unheld = need.state.filter(|(_, state)| state.claims.counter > self.held.0);
        match (self.phase, unheld) {
            (Phase::Asking { .. }, _) if uptime - self.asked_at >= PATIENCE_MS => self.fail(uptime),
            (Phase::Publishing { .. }, _) if uptime - self.published_at >= PATIENCE_MS => {
                self.fail(uptime)
            }
            (Phase::Resting { until }, _) if until <= uptime => {
                return Some(self.subscribe(need, uptime));
            }
            (Phase::Listening, Some((signer, state))) => {
                self.phase = Phase::Publishing { counter: state.claims.counter };
                self.published_at = uptime;
                // Of two states with one `created_at`, a relay may keep either.
                let stamp = seconds.max(self.held.1.saturating_add(1));
                return Some(Command::Publish(
                    self.invitation,
                    signer,
                    stamp,
                    Message::State(Box::new(state.clone())),
                ));
            }
            (Phase::Listening, None)
                if self.authors != need.authors || uptime - self.asked_at >= RENEW_MS =>
            {
                return Some(self.subscribe(need, uptime));
            }
            (Phase::Listening, None) => self.failures = 0,
            _ => {}
        }
        None
    }

    /// The relay's answer shows what it still holds.
    fn subscribe(&mut self, need: &Need, uptime: Millis) -> Command {
        self.phase = Phase::Asking { is_renewal: self.phase == Phase::Listening };
        self.asked_at = uptime;
        self.held.0 = 0;
        self.authors.clone_from(&need.authors);
        Command::Subscribe(self.invitation, need.authors.clone())
    }
}
