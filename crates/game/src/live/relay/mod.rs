//! One relay: its socket, and how much it is sent. All times here are the device's uptime.

mod channel;

use self::channel::{Channel, LONGEST_URGENT_RETRY_MS};
pub use self::channel::{Need, Voice, Word};
use super::keys::{Invitation, Key, Signer};
use super::message::Message;
use crate::Millis;

/// How long a relay may take to answer.
pub const PATIENCE_MS: Millis = 4000;
pub const CONNECT_MS: Millis = 12_000;
const FIRST_RETRY_MS: Millis = 500;
const LONGEST_RECONNECT_MS: Millis = 15_000;
/// How long after a relay is back a turn may still wait for its next try.
pub const LONGEST_RECOVERY_MS: Millis = CONNECT_MS + LONGEST_RECONNECT_MS;
const _: () = assert!(PATIENCE_MS + LONGEST_URGENT_RETRY_MS <= LONGEST_RECOVERY_MS);
/// A relay is sent this many signs of life at once, and one more in each `SIGN_MS`.
const SIGN_BURST: Millis = 5;
const SIGN_MS: Millis = 20_000;
/// After a refusal it is sent none for this long, which leaves its limit to the turns.
const QUIET_MS: Millis = 120_000;
/// A relay may send this many frames at once, and one more in each `FRAME_MS`.
pub const BURST: Millis = 200;
const FRAME_MS: Millis = 20;
const FLOOD_PENALTY_MS: Millis = 30_000;

/// Which of a room's events are wanted.
#[derive(Clone, Debug, PartialEq)]
pub struct Interest {
    /// Those who are known to have the seats.
    pub authors: Vec<Key>,
    pub has_signs: bool,
    pub has_version_1: bool,
}

/// What the device asks of a relay's socket.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Connect,
    Disconnect,
    Subscribe(Invitation, Interest),
    Unsubscribe(Invitation, Interest),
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
    /// These two have the relay's reason.
    Unsubscribed(Invitation, String),
    Refused(String),
    /// Any other frame, which shows only that the relay is there.
    Other,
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

pub struct Relay {
    socket: Socket,
    failures: u32,
    channels: Vec<Channel>,
    /// The frames that it has sent, as the time until they are paid for.
    busy_until: Millis,
    /// The same for the signs of life that it was sent.
    signs_until: Millis,
    quiet_until: Millis,
}

fn delay(failures: u32, longest: Millis) -> Millis {
    (FIRST_RETRY_MS << failures.min(16)).min(longest)
}

impl Relay {
    pub fn new() -> Self {
        Self {
            socket: Socket::Down { until: 0 },
            failures: 0,
            channels: Vec::new(),
            busy_until: 0,
            signs_until: 0,
            quiet_until: 0,
        }
    }

    fn channel(&mut self, invitation: Invitation) -> Option<&mut Channel> {
        self.channels.iter_mut().find(|channel| channel.invitation == invitation)
    }

    fn of(&self, invitation: Invitation) -> Option<&Channel> {
        self.channels.iter().find(|channel| channel.invitation == invitation)
    }

    pub fn health(&self, invitation: Invitation) -> Health {
        match self.of(invitation).map_or(Health::Trying, Channel::health) {
            Health::Trying if self.failures > 0 => Health::Failing,
            health => health,
        }
    }

    /// Whether what it sends is new, and not what it had kept.
    pub fn is_live(&self, invitation: Invitation) -> bool {
        self.of(invitation).is_some_and(Channel::is_live)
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
        self.channels.iter_mut().for_each(Channel::lose_socket);
    }

    fn lose_socket(&mut self, uptime: Millis) {
        self.fail(uptime + delay(self.failures, LONGEST_RECONNECT_MS));
    }

    pub fn hear(&mut self, incoming: &Incoming, uptime: Millis) {
        if matches!(self.socket, Socket::Down { .. }) {
            return;
        }
        self.socket = Socket::Open { unanswered_since: None };
        match incoming {
            Incoming::Closed => self.lose_socket(uptime),
            Incoming::Refused(_) => self.quiet_until = uptime + QUIET_MS,
            Incoming::CaughtUp(invitation) => {
                if self.channel(*invitation).is_some_and(Channel::catch_up) {
                    self.failures = 0;
                }
            }
            Incoming::Unsubscribed(invitation, _) => {
                if let Some(channel) = self.channel(*invitation) {
                    channel.hear_closed(uptime);
                }
            }
            Incoming::Event(invitation, author, stamp, message) => {
                if let Some(channel) = self.channel(*invitation) {
                    channel.note_held(*author, *stamp, message);
                }
            }
            Incoming::Opened | Incoming::Other => {}
        }
    }

    /// The other seat lacks what the relay has taken, so it is published again.
    pub fn distrust(&mut self, invitation: Invitation, uptime: Millis) {
        if let Some(channel) = self.channel(invitation) {
            channel.distrust(uptime);
        }
    }

    /// Tries everything again at once. A socket that has died unnoticed then shows it.
    pub fn wake(&mut self) {
        if let Socket::Down { until } = &mut self.socket {
            *until = 0;
        }
        self.channels.iter_mut().for_each(Channel::wake);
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
        let mut commands = Vec::from_iter(
            self.channels.extract_if(.., is_left).filter_map(|mut it| it.unsubscribe()),
        );
        let closings = commands.len();
        for need in needs {
            if self.of(need.invitation).is_none() {
                self.channels.push(Channel::new(need.invitation));
            }
            let may_sign =
                self.quiet_until <= uptime && self.signs_until < uptime + SIGN_BURST * SIGN_MS;
            let Some(channel) = self.channel(need.invitation) else { continue };
            commands.extend(channel.poll(need, uptime, seconds));
            let voice = need.voice.as_ref().filter(|_| may_sign);
            if let Some(sign) = voice.and_then(|voice| channel.sign(voice, seconds)) {
                commands.push(sign);
                self.signs_until = self.signs_until.max(uptime) + SIGN_MS;
            }
        }
        if let Socket::Open { unanswered_since } = &mut self.socket
            && commands.len() > closings
        {
            unanswered_since.get_or_insert(uptime);
        }
        commands
    }
}
