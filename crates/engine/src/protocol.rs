//! What the page and the worker say to each other.
//!
//! The page posts the bytes of a [`Request`], at any time after it has made the worker. The worker
//! answers with [`Reply`] bytes, of which the last [`Event::is_final`]. A new request, or the text
//! `cancel`, ends the one before, and leaves its downloads running.
//!
//! The worker also posts texts, since its loader has no wasm to encode with: [`Signal`]s, `loading`
//! while its code arrives, and `searching <id>` before a search during which it cannot listen. To
//! cancel that, terminate it and make another.

use rules::{Game, Side, Variant};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Choice, Level, Pace, Score, coach};

/// The worker's script, in the folder of the page's own build. It is a classic script, not a module.
pub const WORKER_SCRIPT: &str = "worker-loader.js";

/// How the worker's word that a search begins starts. The request's id follows.
pub const SEARCHING: &str = "searching ";

/// Chosen by the page, and repeated in every reply so that stale ones can be dropped.
pub type RequestId = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub id: RequestId,
    pub task: Task,
    /// The computer's, in a game with clocks.
    pub clock: Option<TimeLeft>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeLeft {
    pub remaining_ms: u32,
    pub increment_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Ends with [`Event::Played`]. Keep one seed for a whole game.
    Play { game: Game, level: Level, seed: u64 },
    /// The computer plays `side` and is offered a draw. Ends with [`Event::DrawAnswer`].
    ConsiderDraw { game: Game, level: Level, side: Side },
    /// Downloads all the data of a variant, for offline play. Ends with [`Event::Fetched`].
    FetchAll { variant: Variant },
    /// Any number of [`Event::Hint`] follow, then [`Event::Done`].
    Hint(Game),
    /// An encoded [`coach::Request`], so that a page without the coach's screens needs no code for
    /// one. Any number of [`Event::Coach`] follow, then [`Event::Done`].
    Coach(Vec<u8>),
}

impl From<coach::Request> for Task {
    fn from(request: coach::Request) -> Self {
        Self::Coach(encode(&request))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub id: RequestId,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// Bytes of the data that this request needs. They are equal once it has them all.
    Downloading {
        loaded: u32,
        total: u32,
    },
    /// A file is missing or damaged. The request goes on without it.
    DownloadFailed {
        file: String,
        cause: String,
    },
    /// The search has finished a depth.
    Thinking {
        depth: u8,
        nodes: u64,
        score: Score,
    },
    Hint(coach::Advice),
    /// An encoded [`coach::Reply`].
    Coach(Vec<u8>),
    /// How hard the turn is that it has been asked for.
    Paced(Pace),
    Played(Choice),
    DrawAnswer {
        accepted: bool,
    },
    Fetched {
        complete: bool,
    },
    Done,
    /// The request makes no sense, as when it asks for a turn in a finished game.
    Refused {
        cause: String,
    },
}

impl From<coach::Reply> for Event {
    fn from(reply: coach::Reply) -> Self {
        match reply {
            coach::Reply::Hint(advice) => Self::Hint(advice),
            reply => Self::Coach(encode(&reply)),
        }
    }
}

impl Event {
    /// What the coach says in it.
    pub fn coach_reply(&self) -> Option<coach::Reply> {
        match self {
            Self::Hint(advice) => Some(coach::Reply::Hint(advice.clone())),
            Self::Coach(bytes) => decode(bytes),
            _ => None,
        }
    }

    /// Whether the worker has finished with the request.
    pub fn is_final(&self) -> bool {
        !matches!(
            self,
            Self::Downloading { .. }
                | Self::DownloadFailed { .. }
                | Self::Thinking { .. }
                | Self::Hint(_)
                | Self::Coach(_)
                | Self::Paced(_)
        )
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Only sequences of unknown length fail to encode, and the receiver refuses empty bytes.
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// What the worker says of itself: `ready` or `failed <cause>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal<'a> {
    Ready,
    /// It did not load, or has died.
    Failed(&'a str),
}

impl<'a> Signal<'a> {
    pub fn read(text: &'a str) -> Self {
        match text {
            "ready" => Self::Ready,
            _ => Self::Failed(text.strip_prefix("failed ").unwrap_or(text)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_survives_its_encoding_and_cut_bytes_are_refused() {
        let mut game = Game::new(Variant::Twelve);
        game.play(game.position().turns()[3]).unwrap();
        let request = Request {
            id: 7,
            task: Task::Play { game, level: Level::Max, seed: 1 << 40 },
            clock: None,
        };
        let bytes = encode(&request);
        assert_eq!(decode(&bytes), Some(request));
        assert!((0..bytes.len()).all(|length| decode::<Request>(&bytes[..length]).is_none()));
    }
}
