//! The buttons that answer live play's line.

use game::live::{Key, Seat, Wish};
use texts::{Text, msg};

use super::Message;
use super::status::MY_GAME;
use crate::app::message::Message as AppMessage;
use crate::route::Screen;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Invite,
    Talk,
    ByLink,
    Allow,
    Refuse,
    Claim,
    Next,
    Reload,
    Cancel,
    OwnUp,
    MyGame,
    /// Grants or refuses a key's request for the other seat.
    Answer(Key, bool),
}

impl Button {
    pub fn message(self) -> AppMessage {
        let wish = |wish| AppMessage::Live(Message::Wish(wish));
        match self {
            Self::Invite => AppMessage::open(Screen::Invite),
            Self::Talk => AppMessage::open(Screen::Greet),
            Self::ByLink => AppMessage::open(Screen::ByLink),
            Self::Allow => wish(Wish::AnswerTakeback(true)),
            Self::Refuse => wish(Wish::AnswerTakeback(false)),
            Self::Claim => wish(Wish::ClaimTime),
            Self::Next => wish(Wish::Next),
            Self::Reload => AppMessage::Live(Message::Reload),
            Self::Cancel => wish(Wish::Cancel),
            Self::OwnUp => wish(Wish::OwnUp),
            Self::MyGame => AppMessage::open(Screen::Seat),
            Self::Answer(asker, is_granted) => wish(Wish::AnswerAsker(asker, is_granted)),
        }
    }

    pub fn label(self, seat: Option<&Seat>) -> Text {
        match self {
            Self::Invite => msg!("Send the link"),
            // Translators: a short button that opens a list of fixed greetings.
            Self::Talk => msg!("Greet"),
            Self::ByLink => msg!("Go on by link"),
            Self::Allow => msg!("Allow it"),
            Self::Refuse => msg!("Let it stand"),
            Self::Claim => msg!("Claim the win"),
            Self::Next if seat.is_some_and(Seat::is_in_match) => msg!("Next game"),
            Self::Next => msg!("Play again"),
            Self::Reload => msg!("Reload"),
            Self::Cancel => msg!("Cancel the request"),
            Self::OwnUp => msg!("That was me"),
            Self::MyGame => MY_GAME,
            Self::Answer(_, true) => msg!("Give the seat"),
            Self::Answer(_, false) => msg!("Refuse"),
        }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Talk => "button live-talk",
            Self::Refuse | Self::ByLink | Self::Cancel | Self::MyGame | Self::Answer(_, false) => {
                "button"
            }
            _ => "button primary live-first",
        }
    }
}
