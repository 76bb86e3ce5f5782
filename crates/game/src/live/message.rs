//! What is sent in a room, and its bytes before they are encrypted.

use engine::protocol::{decode, encode};
use serde::{Deserialize, Serialize};

use super::reading::Reading;
use super::seating::Request;
use super::state::{State, WrittenState};

/// The first byte of every message.
pub const VERSION: u8 = 2;

/// A sign of life, which relays do not keep.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    /// Tells one page from another, and from its own earlier visits.
    pub(super) visit: u32,
    pub(super) beat: u32,
    /// The other seat's visits that it has heard, so that an old sign cannot pass for a new one.
    pub(super) hears: Vec<u32>,
    pub(super) is_here: bool,
    pub(super) wants_answer: bool,
}

/// How things stand with a seat at the moment when it sends something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// The counter of the other seat's latest state that it has.
    pub(super) has: u32,
    pub(super) reading: Option<Reading>,
}

/// `S` is the form of its state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message<S = Box<State>> {
    Presence(Presence, Report),
    Request(Request),
    State(S, Report),
    /// Of a later version of the protocol than its reader's. It makes the page offer a reload.
    #[serde(skip)]
    Newer,
}

impl<S> Message<S> {
    fn with_state<T>(self, convert: impl FnOnce(S) -> Option<T>) -> Option<Message<T>> {
        Some(match self {
            Self::Presence(presence, report) => Message::Presence(presence, report),
            Self::Request(request) => Message::Request(request),
            Self::State(state, report) => Message::State(convert(state)?, report),
            Self::Newer => return None,
        })
    }
}

impl Message {
    pub(super) fn bytes(&self) -> Vec<u8> {
        let written = self.clone().with_state(|state| Some(state.written()));
        written.map_or(vec![VERSION], |written| encode(&(VERSION, written)))
    }

    /// `bytes` are those after the version.
    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        decode::<Message<WrittenState>>(bytes)?.with_state(|state| State::read(state).map(Box::new))
    }
}
