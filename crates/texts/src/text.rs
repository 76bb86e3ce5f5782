//! One text, in whichever language is asked for.

use super::tables::{ENGLISH, ENGLISH_PLURALS};
use super::{Locale, Value};

/// A text of the catalogues, by its English: `msg!("Undo")`. A context tells apart texts that are
/// alike only in English: `msg!("button", "Draw")`. One that `en.po` lacks does not compile.
#[macro_export]
macro_rules! msg {
    ($context:literal, $english:literal $(,)?) => {
        $crate::Text::of(&const { $crate::Source::find(concat!($context, "\u{4}", $english)) })
    };
    ($english:literal $(,)?) => {
        $crate::Text::of(&const { $crate::Source::find($english) })
    };
}

/// A text whose form depends on the first number that fills it: `plural!("{0} turn", "{0} turns")`.
#[macro_export]
macro_rules! plural {
    ($context:literal, $one:literal, $other:literal $(,)?) => {
        $crate::msg!($context, $one)
    };
    ($one:literal, $other:literal $(,)?) => {
        $crate::msg!($one)
    };
}

/// Each use holds its own English, so that a program carries only the texts that it shows.
#[doc(hidden)]
#[derive(Debug, PartialEq, Eq)]
pub struct Source {
    number: u16,
    english: &'static str,
}

impl Source {
    pub const fn find(key: &str) -> Self {
        let (mut low, mut high) = (0, ENGLISH.len());
        while low < high {
            let middle = (low + high) / 2;
            match compare(ENGLISH[middle].0.as_bytes(), key.as_bytes()) {
                0 => return Self { number: middle as u16, english: ENGLISH[middle].1 },
                ..0 => low = middle + 1,
                _ => high = middle,
            }
        }
        panic!("this text is not in en.po: run scripts/texts")
    }
}

/// As `Ord` does, which cannot run at compile time.
const fn compare(mut one: &[u8], mut other: &[u8]) -> isize {
    while let ([first, rest @ ..], [second, others @ ..]) = (one, other) {
        if *first != *second {
            return *first as isize - *second as isize;
        }
        (one, other) = (rest, others);
    }
    one.len() as isize - other.len() as isize
}

/// One text in every language. `{0}` to `{9}` are gaps for [`Text::with`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static Source);

impl Text {
    #[doc(hidden)]
    pub const fn of(source: &'static Source) -> Self {
        Self(source)
    }

    /// The text, if it has no gaps.
    pub fn get(self, language: Locale) -> &'static str {
        self.form(language, 1)
    }

    /// The text with `{0}`, `{1}`, … replaced. Braces inside the values stay as they are.
    pub fn with(self, language: Locale, values: &[&dyn Value]) -> String {
        let count = values.iter().find_map(|value| value.count()).unwrap_or(1);
        let mut pieces = self.form(language, count).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            if let [digit @ b'0'..=b'9', b'}', ..] = piece.as_bytes()
                && let Some(value) = values.get(usize::from(digit - b'0'))
            {
                text.push_str(&value.written(language));
                text.push_str(&piece[2..]);
            } else {
                text.push('{');
                text.push_str(piece);
            }
        }
        text
    }

    fn form(self, language: Locale, count: usize) -> &'static str {
        let Source { number, english } = *self.0;
        let (forms, plurals) = language.translation(number).unwrap_or((english, ENGLISH_PLURALS));
        let digit = plurals.as_bytes()[count.min(100 + count % 100)];
        // A text that is not plural has the one form.
        forms.split('\t').nth(usize::from(digit.wrapping_sub(b'0'))).unwrap_or(forms)
    }
}
