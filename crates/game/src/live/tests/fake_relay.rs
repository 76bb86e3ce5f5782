//! A relay in memory, with the habits of real ones.

use crate::Millis;
use crate::live::keys::Key;
use crate::live::message::Message;
use crate::live::relay::Interest;
use crate::live::{Command, Incoming, Invitation};

/// How far from its own time it takes an event's.
const TOLERANCE_SECONDS: u64 = 900;
const MINUTE_MS: Millis = 60_000;

#[derive(Clone)]
pub struct Event {
    pub room: Invitation,
    pub author: Key,
    pub stamp: u64,
    pub message: Message,
}

impl Event {
    fn matches(&self, room: Invitation, interest: &Interest) -> bool {
        self.room == room
            && match &self.message {
                Message::Presence(..) => interest.has_signs,
                Message::State(state, _) if state.is_version_1 => interest.has_version_1,
                // Only a page of version 1 reads it.
                Message::Newer => false,
                _ => true,
            }
    }

    /// What it replaces, unless it is not kept.
    fn address(&self) -> Option<(Invitation, Key, bool)> {
        let is_old_kind = match &self.message {
            Message::State(state, _) => state.is_version_1,
            Message::Request(_) => false,
            _ => return None,
        };
        Some((self.room, self.author, is_old_kind))
    }

    pub fn incoming(self) -> Incoming {
        Incoming::Event(self.room, self.author, self.stamp, self.message)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    #[default]
    Working,
    Down,
    /// Its sockets stay open and carry nothing.
    Silent,
    RefusesEvents,
    /// It takes eight events a minute from a socket, as noteguard does.
    Limited,
    KeepsNothing,
    DropsSigns,
}

/// A frame, with its socket.
pub type Answer = (u32, Incoming);

#[derive(Default)]
pub struct FakeRelay {
    pub mood: Mood,
    pub kept: Vec<Event>,
    /// All that it ever took, and all that it refused.
    pub log: Vec<Event>,
    pub refused: Vec<Event>,
    pub subscriptions: Vec<(u32, Invitation, Interest)>,
    /// For each socket, when its events so far are paid for.
    pub debts: Vec<(u32, Millis)>,
}

impl FakeRelay {
    pub fn serve(&mut self, socket: u32, command: Command, time: Millis) -> Vec<Answer> {
        let mut answers = Vec::new();
        let last = match command {
            _ if self.mood == Mood::Silent => return answers,
            _ if self.mood == Mood::Down => Incoming::Closed,
            Command::Connect => Incoming::Opened,
            Command::Disconnect => return answers,
            Command::Unsubscribe(room, _) => {
                self.subscriptions.retain(|known| (known.0, known.1) != (socket, room));
                return answers;
            }
            // As nostr-rs-relay does.
            Command::Subscribe(room, ref it)
                if self.subscriptions.contains(&(socket, room, it.clone())) =>
            {
                return answers;
            }
            Command::Subscribe(room, interest) => {
                let kept = self.kept.iter().filter(|event| event.matches(room, &interest));
                answers.extend(kept.map(|event| (socket, event.clone().incoming())));
                self.subscriptions.retain(|known| (known.0, known.1) != (socket, room));
                self.subscriptions.push((socket, room, interest));
                Incoming::CaughtUp(room)
            }
            Command::Publish(room, signer, stamp, message) => {
                let event = Event { room, author: signer.key, stamp, message };

                if let Some(why) = self.refusal(socket, stamp, time) {
                    self.refused.push(event);
                    return vec![(socket, Incoming::Refused(why.into()))];
                }
                answers = self.take(&event);
                self.log.push(event);
                Incoming::Other
            }
        };
        answers.push((socket, last));
        answers
    }

    fn refusal(&mut self, socket: u32, stamp: u64, time: Millis) -> Option<&'static str> {
        let debt = self.debts.iter().find(|it| it.0 == socket).map_or(time, |it| it.1.max(time));
        match self.mood {
            Mood::RefusesEvents => Some("blocked"),
            _ if stamp.abs_diff(time / 1000) > TOLERANCE_SECONDS => Some("invalid: time"),
            Mood::Limited if debt + MINUTE_MS / 8 > time + MINUTE_MS => Some("rate-limited"),
            _ => {
                self.debts.retain(|it| it.0 != socket);
                self.debts.push((socket, debt + MINUTE_MS / 8));
                None
            }
        }
    }

    fn take(&mut self, event: &Event) -> Vec<Answer> {
        let is_same = |kept: &Event| kept.address() == event.address();
        match event.address() {
            None if self.mood == Mood::DropsSigns => return Vec::new(),
            Some(_) if self.kept.iter().any(|it| is_same(it) && it.stamp >= event.stamp) => {
                return Vec::new();
            }
            Some(_) if self.mood != Mood::KeepsNothing => {
                self.kept.retain(|kept| !is_same(kept));
                self.kept.push(event.clone());
            }
            _ => {}
        }
        self.pass_on(event)
    }

    pub fn pass_on(&self, event: &Event) -> Vec<Answer> {
        let wanting = self.subscriptions.iter().filter(|(_, room, it)| event.matches(*room, it));
        wanting.map(|(socket, ..)| (*socket, event.clone().incoming())).collect()
    }
}
