//! Live play through Nostr relays, as a state machine with no DOM. See `docs/internals/live-protocol.md`.
//!
//! A [`Device`] follows [`Room`]s. In each it holds a [`Seat`] or watches, and it reaches the other
//! seat through relays, whose frames a [`Codec`] writes and reads. Nothing here is promised to
//! other programs: what is promised is the protocol.

mod admission;
mod attendance;
mod charter;
mod check;
mod device;
mod keys;
mod message;
mod nostr;
mod profile;
mod reading;
mod relay;
mod room;
mod seat;
mod seating;
mod state;
mod stored;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod version_1;

pub use check::{Check, Order, Verdict};
pub use device::{Attention, Device, Effect, Reach, Wish};
pub use keys::{Invitation, Key, Random};
pub use message::Message;
pub use nostr::Codec;
pub use relay::{Command, Incoming};
pub use room::{Asking, Offer, Room};
pub use seat::{Call, News, Seat};
pub use state::{Greeting, LONGEST_NAME};
pub(crate) use stored::note_deleted;
