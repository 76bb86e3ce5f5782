//! All that can happen to the page.

use engine::Level;
use game::people::PersonId;
use game::{Action, GameId, Notice, SavedGame, Settings, StoneSet, Terms, Theme};
use rules::{Game, Side};
use texts::Locale;
use web_sys::File;

use super::computer::{Job, News};
use crate::live;
use crate::route::Layer;

#[derive(Clone)]
pub enum Message {
    Act(Action),
    NextGame,
    TryLevel(Level),
    /// Plays on from the earlier turn that the board shows.
    Branch,
    /// Another person is playing now.
    Choose(PersonId),
    Hint,
    Computer(Job, News),
    Live(live::Message),
    ToggleMoves,
    BeganTyping,
    ReplayOver,

    /// Opens a screen over those that are open.
    Open(Layer),
    /// The screen with this key says what it would need to come back as it is.
    Keep(u64, String),
    /// Closes the screen with this key.
    Close(u64),
    /// Closes all screens first.
    Exit(Exit),
    AddressChanged,
    /// The browser has not stepped back, though it was asked to.
    Stuck,
    DrawNextLayer,
    Dropped(File),

    Set(Setting),
    /// Another tab has stored its settings.
    ReloadSettings,
    /// Its catalogue has come, or has not.
    LanguageNews(Locale),
    /// Another tab, or a screen, has written to storage.
    StoreChanged,

    Notify(Notice),
    Dismiss(Notice),
    DismissLanguage,

    /// Whether the full build has come, as asked for in this language.
    FullBuild(Locale, bool),
    RetryFullBuild,
    /// Nothing has happened for a while.
    Idle,
}

impl Message {
    pub fn open(layer: impl Into<Layer>) -> Self {
        Self::Open(layer.into())
    }
}

/// What happens on the board once the screens have closed. A game that it replaces stays in the
/// history.
#[derive(Clone)]
pub enum Exit {
    Act(Action),
    Start(Terms),
    /// Deletes the invitation that is on the board.
    Withdraw,
    /// Goes back to a game of the history, with its match and clocks.
    Resume(GameId),
    /// Opens a game under a new identity.
    Game(Box<SavedGame>),
    /// The person plays on as this side, against the level on the board.
    PlayOn(Box<Game>, Side),
    /// Opens the link that has this fragment.
    Link(String),
    Screen(Layer),
}

#[derive(Clone, Copy)]
pub enum Setting {
    Language(Locale),
    Theme(Theme),
    Stones(StoneSet),
    Coordinates(bool),
    Rings(bool),
    Sound(bool),
    Across(bool),
}

impl Setting {
    pub fn apply(self, settings: &mut Settings) {
        match self {
            Self::Language(language) => settings.language = language,
            Self::Theme(theme) => settings.theme = theme,
            Self::Stones(stones) => settings.stones = stones,
            Self::Coordinates(is_on) => settings.coordinates = is_on,
            Self::Rings(is_on) => settings.rings = is_on,
            Self::Sound(is_on) => settings.sound = is_on,
            Self::Across(is_on) => settings.across = is_on,
        }
    }
}
