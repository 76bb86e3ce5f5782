//! What can go wrong with a study, in words.

use game::storage::Unreadable;
use game::study::Warning;
use game::study::packing::Limit;
use record::MAX_VARIATION_DEPTH;
use rules::MAX_GAME_TURNS;
use texts::{Locale, Text, msg};

pub const DAMAGED: Text = msg!("This study is damaged or was cut short. Ask for it as a PGN file.");
pub const UNSAVED: Text = msg!(
    "Storage is full or denied, so this study lasts only until the tab closes. Keep a copy, or delete old games from the history."
);

pub fn unreadable(cause: Unreadable) -> Text {
    match cause {
        Unreadable::Damaged => DAMAGED,
        Unreadable::Newer => {
            msg!("This study is from a newer version of the game. Reload the page.")
        }
    }
}

pub fn of_change(warning: Warning, language: Locale) -> String {
    match warning {
        Warning::Refused(limit) => refusal(limit, language),
        Warning::Copied => msg!(
            "The guide keeps its opening. Your changes are a study of your own, in the history."
        )
        .get(language)
        .into(),
        Warning::Forked => {
            msg!("Another tab changed this study too. Both versions are kept in the history.")
                .get(language)
                .into()
        }
    }
}

pub fn refusal(limit: Limit, language: Locale) -> String {
    match limit {
        Limit::Size => msg!("A study cannot be larger than 1 MB of PGN.").with(language, &[]),
        Limit::Depth => msg!("Variations cannot lie more than {0} deep.")
            .with(language, &[&MAX_VARIATION_DEPTH]),
        Limit::Length => {
            msg!("A line cannot have more than {0} turns.").with(language, &[&MAX_GAME_TURNS])
        }
    }
}
