//! All that can happen to the page.

use engine::Level;
use game::play::{Action, Notice, Plan, Preferences};
use rules::Side;
use texts::{Locale, Text, msg};
use web_sys::File;

use super::computer::{Job, News};
use crate::kit::bridge::{Reply, Screen};
use crate::kit::live_bridge::FromLive;

#[derive(Clone)]
pub enum Message {
    Act(Action),
    /// An action that a sheet has asked about.
    Confirm(Action),
    Start(Plan),
    FromLive(FromLive),
    /// One of the buttons that live play has asked for.
    PressLive(u8),
    NextGame,
    TryLevel(Level),
    /// Plays on from the earlier turn that the board shows.
    Branch,
    Hint,
    Computer(Job, News),
    Settings(Preferences),
    ReloadSettings,
    /// Its catalogue has come, or has not.
    LanguageNews(Locale),
    RetryLanguage,
    DismissLanguage,
    DismissRules,
    /// Another tab, or a screen, has written to storage.
    StoreChanged,
    Sheet(Option<Sheet>),
    ToggleMoves,
    BeganTyping,
    Screen(Screen),
    RetryScreen,
    ExtrasReady,
    Reply(Reply),
    Dropped(File),
    Notify(Notice),
    Dismiss(Notice),
    AddressChanged,
    ReplayOver,
    /// A touch or a key, after which the browser allows sound.
    Gesture,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    NewGame,
    /// Where two share the board, it may not be known yet who does.
    Resign(Option<Side>),
    OfferDraw,
}

impl Sheet {
    pub fn title(self) -> Text {
        match self {
            Self::Menu => msg!("Menu"),
            Self::NewGame => msg!("New game"),
            Self::Resign(_) => msg!("Resign"),
            Self::OfferDraw => msg!("Offer a draw"),
        }
    }
}
