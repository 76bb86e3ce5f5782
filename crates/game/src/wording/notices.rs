//! The words of the page's notices.

use engine::Level;
use rules::{Rules, RulesError, UnknownVariant};
use texts::{Locale, msg, plural};

use super::{house, names, players};
use crate::Notice;
use crate::history::ladder::RUN;
use crate::link::LinkError;
use crate::storage::Unreadable;

/// `level` is the one on the board, if any.
pub fn notice(language: Locale, notice: &Notice, level: Option<Level>) -> String {
    let text = match notice {
        Notice::BrokenLink(error) => {
            return msg!("This link cannot be opened. {0}")
                .with(language, &[&link_error(language, error)]);
        }
        Notice::TryLevel(next) => {
            let text = if Some(*next) > level {
                plural!("{0} win in a row! Ready for {1}?", "{0} wins in a row! Ready for {1}?")
            } else {
                plural!(
                    "{0} hard game in a row. How about {1}?",
                    "{0} hard games in a row. How about {1}?"
                )
            };
            return text.with(language, &[&RUN, &players::level(language, *next)]);
        }
        Notice::Displaced(left) if left.is_in_match() => msg!("Your unfinished match is kept."),
        Notice::Displaced(left) if left.has_result() => {
            msg!("The finished game is kept, with its result.")
        }
        Notice::Displaced(left) if left.clock().is_some() => {
            msg!("Your unfinished game is kept, with its clocks.")
        }
        Notice::Displaced(_) => {
            msg!("Your unfinished game is kept.")
        }
        Notice::Diverged => msg!(
            "This link differs from the game saved here, so it opened as a separate game. Both are in the history."
        ),
        Notice::Forked => {
            msg!("This game went another way in another tab. Both are in the history.")
        }
        Notice::Unreadable(Unreadable::Damaged) => {
            msg!("Some saved data is damaged. It has been set aside, not erased.")
        }
        Notice::Unreadable(Unreadable::Newer) => msg!(
            "Some saved data is from a newer version of the game. It has been set aside, not erased."
        ),
        Notice::CannotSave => msg!(
            "This browser cannot save: its storage is full or blocked. You can play on, and the page's address holds the game."
        ),
        Notice::DownloadFailed => {
            msg!("Some of the computer's data did not download. It plays on by search.")
        }
        Notice::HintFailed => {
            msg!("No hint: the computer is not answering. Try again in a moment.")
        }
        Notice::ScreenFailed => msg!("That screen did not download. Check your connection."),
        Notice::FileUnreadable => msg!("That file cannot be read."),
    };
    text.get(language).to_owned()
}

pub fn link_error(language: Locale, error: &LinkError) -> String {
    match error {
        LinkError::NotALink(fragment) => msg!("“{0}” names no game.").with(language, &[fragment]),
        LinkError::Value { key: "variant", value } => {
            let unknown = || RulesError::UnknownVariant(UnknownVariant(value.clone()));
            house::error(
                language,
                &value.to_ascii_lowercase().parse::<Rules>().err().unwrap_or_else(unknown),
            )
        }
        LinkError::Value { key: key @ ("white" | "black"), value } => msg!(
            "“{0}” must be human, a level from 1 to 8, r300 to r2400, max or unbeatable, not “{1}”."
        )
        .with(language, &[key, value]),
        LinkError::Value { key, value } => {
            msg!("“{0}” cannot be “{1}”.").with(language, &[key, value])
        }
        LinkError::Position(error) => names::position_error(language, *error),
        LinkError::Turn { text, cause, before } => {
            let cause = names::turn_error(language, *cause);
            msg!("Turn {0}, “{1}”: {2}")
                .with(language, &[&(before.game.turns().len() + 1), text, &cause])
        }
    }
}
