//! What the first-load page and live play say to each other, in the manner of [`super::bridge`].
//!
//! A game travels in its stored form. Live play has dialogs of its own, but its line beside the
//! status is drawn by the page: two Yew programs cannot share one tree of elements.

use gloo::events::EventListener;
use serde::{Deserialize, Serialize};
use texts::Locale;

use super::bridge::{listen, send};

const TO_LIVE: &str = "dokuz-tas-to-live";
const FROM_LIVE: &str = "dokuz-tas-from-live";

#[derive(Clone, Serialize, Deserialize)]
pub enum Errand {
    /// The fragment of a link that has `live=`.
    Open(String),
    Takeback,
    /// The number of one of the [`Bar`]'s buttons.
    Press(u8),
}

#[derive(Serialize, Deserialize)]
pub struct ToLive {
    pub board: String,
    pub language: Locale,
    pub errand: Option<Errand>,
}

/// What live play shows beside the status. Its words are in the reader's language.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    pub words: String,
    pub class: String,
    /// The words for whether the other player is there, in a game that has one.
    pub presence: String,
    /// The whole invitation, while a seat is free.
    pub invite: Option<String>,
    /// Each has its number, its class and its label.
    pub buttons: Vec<(u8, String, String)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum FromLive {
    Ready,
    Show(String),
    /// The link that it was to open will give no game.
    GaveUp,
    Bar(Bar),
}

pub fn tell_live(message: &ToLive) {
    send(TO_LIVE, message);
}

pub fn tell_page(message: &FromLive) {
    send(FROM_LIVE, message);
}

pub fn on_page(hear: impl Fn(ToLive) + 'static) -> EventListener {
    listen(TO_LIVE, hear)
}

pub fn on_live(hear: impl Fn(FromLive) + 'static) -> EventListener {
    listen(FROM_LIVE, hear)
}
