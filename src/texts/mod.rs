//! Words in English and Turkish, declared side by side so that neither can be missing.
//!
//! ```
//! use dokuz_tas::texts::{Language, texts};
//!
//! texts! {
//!     UNDO: "Undo", "Geri al";
//!     TOOK: "{0} took {1}.", "{1} noktasındaki taşı {0} aldı.";
//! }
//! assert_eq!(UNDO.get(Language::Turkish), "Geri al");
//! assert_eq!(TOOK.fill(Language::English, &[&"White", &"a1"]), "White took a1.");
//! ```
//!
//! A text that is empty in one language, or has other gaps there, does not compile:
//!
//! ```compile_fail
//! dokuz_tas::texts::texts! { SCORE: "{0} to {1}", "{0}"; }
//! ```

pub mod notices;
pub mod players;
pub mod rules;
pub mod status;

use std::fmt::{Display, Write};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Turkish,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Turkish];

    /// `en` or `tr`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Turkish => "tr",
        }
    }

    /// The language of a tag such as `tr` or `en-GB`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        Self::ALL.into_iter().find(|language| language.id().eq_ignore_ascii_case(primary))
    }

    /// Its name in itself.
    pub const fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Turkish => "Türkçe",
        }
    }
}

/// One text in both languages. `{0}` to `{9}` are gaps for [`Text::fill`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static str);

impl Text {
    /// For [`texts!`]. One string with a NUL between the languages halves the code at each use.
    #[doc(hidden)]
    pub const fn joined(english: &str, turkish: &str, both: &'static str) -> Self {
        assert!(!english.is_empty() && !turkish.is_empty(), "a text is empty");
        assert!(gaps(english) == gaps(turkish), "the languages have different gaps");
        Self(both)
    }

    pub fn get(self, language: Language) -> &'static str {
        let (english, turkish) = self.0.split_once('\0').unwrap_or((self.0, self.0));
        match language {
            Language::English => english,
            Language::Turkish => turkish,
        }
    }

    /// The text with `{0}`, `{1}`, … replaced. Braces inside the values stay as they are.
    pub fn fill(self, language: Language, values: &[&dyn Display]) -> String {
        let mut pieces = self.get(language).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            if let [digit @ b'0'..=b'9', b'}', ..] = piece.as_bytes()
                && let Some(value) = values.get(usize::from(digit - b'0'))
            {
                let _ = write!(text, "{value}{}", &piece[2..]);
            } else {
                text.push('{');
                text.push_str(piece);
            }
        }
        text
    }
}

/// One bit for each gap that a text has.
const fn gaps(text: &str) -> u16 {
    let (mut rest, mut found) = (text.as_bytes(), 0);
    while let [first, tail @ ..] = rest {
        if let (b'{', [digit @ b'0'..=b'9', b'}', ..]) = (*first, tail) {
            found |= 1 << (*digit - b'0');
        }
        rest = tail;
    }
    found
}

/// A [`Text`] as an expression, for tables and `match` arms: `text!("Undo", "Geri al")`.
#[macro_export]
macro_rules! text {
    ($english:literal, $turkish:literal $(,)?) => {
        const { $crate::texts::Text::joined($english, $turkish, concat!($english, "\0", $turkish)) }
    };
}

/// Declares constants of type [`Text`]: `NAME: "English", "Türkçe";`.
#[macro_export]
macro_rules! declare_texts {
    ($($(#[$meta:meta])* $name:ident: $english:literal, $turkish:literal;)*) => {
        $($(#[$meta])* pub const $name: $crate::texts::Text = $crate::texts::Text::joined(
            $english,
            $turkish,
            concat!($english, "\0", $turkish),
        );)*
    };
}

pub use {declare_texts as texts, text};
