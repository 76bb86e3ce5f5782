//! The single values of a link, and what can be wrong with one.

use rules::{PositionError, TurnError};

use crate::SavedGame;
use crate::fields::{FieldWriter, Fields};

/// How much of a faulty value a message quotes, and of a name is kept.
const QUOTED_CHARS: usize = 24;
const NAME_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// The fragment has none of the keys of a link.
    NotALink(String),
    Value {
        key: &'static str,
        value: String,
    },
    Position(PositionError),
    /// `before` is the game up to the turn at fault.
    Turn {
        text: String,
        cause: TurnError,
        before: Box<SavedGame>,
    },
}

pub fn read_text(fields: &Fields, key: &str) -> String {
    shortened(&fields.get(key).unwrap_or_default(), NAME_CHARS)
}

pub fn write_text(out: &mut FieldWriter, key: &str, text: &str) {
    out.put(key, kept_name(text));
}

/// As much of a name as is stored.
pub fn kept_name(text: &str) -> String {
    shortened(text, NAME_CHARS)
}

/// A value that is not users' text, without the punctuation of a sentence that the link stood in.
/// The marks of our own notation stay, so that a link that was cut short is still refused.
pub fn token(fields: &Fields, key: &str) -> Option<String> {
    let mut value = fields.get(key)?;
    let is_punctuation = |c: char| {
        c.is_ascii_punctuation() && !"-_/%".contains(c) || "“”‘’«»‹›…。、！？）」』؟،".contains(c)
    };
    value.truncate(value.trim_end_matches(is_punctuation).len());
    (!value.is_empty()).then_some(value)
}

/// A key may be missing, but a value must be understood.
pub fn read_value<T>(
    fields: &Fields,
    key: &'static str,
    understand: fn(&str) -> Option<T>,
) -> Result<Option<T>, LinkError> {
    let Some(value) = token(fields, key) else { return Ok(None) };
    let understood = understand(&value.to_ascii_lowercase());
    understood.map(Some).ok_or_else(|| LinkError::Value { key, value: quoted(&value) })
}

pub(super) fn quoted(text: &str) -> String {
    shortened(text, QUOTED_CHARS)
}

fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
