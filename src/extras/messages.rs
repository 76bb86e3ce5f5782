//! What the screens and the page ask of the shell.

use game::play::{GameId, Preferences};
use game::study::cards::Card;
use serde::{Deserialize, Serialize};

use crate::kit::bridge::{Reply, Request};
use crate::kit::controls::Change;

pub enum Message {
    /// The page asks for a screen, and hands over the games that it could not save.
    Request(Request, Vec<String>),
    /// A screen opens another over itself.
    Open(Request, Option<Inner>),
    /// The screen with this key says what it would need to come back as it is.
    Keep(u64, String),
    /// [`Reply::Close`] ends the top screen, and any other reply ends them all.
    Reply(Reply),
    /// The top screen changes them.
    Settings(Change<Preferences>),
    /// Ends all the screens, and opens the link that has this fragment.
    Follow(String),
    /// The browser has come to another history entry.
    Travelled,
    /// It has not stepped back.
    Stuck,
    /// The catalogue has come, or is not to be waited for.
    LanguageNews,
}

/// A screen that only another screen opens, so that the page need not know of it.
#[derive(Clone, Serialize, Deserialize)]
pub enum Inner {
    Study(GameId),
    /// A packed study, which is stored once it is changed, and the number of its turns to show.
    Draft(String, usize),
    /// Of a packed study.
    Share(String),
    /// Of a packed study.
    Paper(String),
    Practice(Vec<Card>),
    Losses,
}
