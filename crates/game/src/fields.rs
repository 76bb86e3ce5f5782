//! `key=value&key=value`: the one syntax of links and of stored data.

use std::fmt::{Display, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// All but the marks of our own notation.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',').remove(b'/');

pub struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.split('&').map(|field| field.split_once('=').unwrap_or((field, ""))).collect())
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(name, _)| *name == key)
    }

    /// The last value of a key, unescaped. An empty value counts as none.
    pub fn get(&self, key: &str) -> Option<String> {
        let (_, value) = self.0.iter().rfind(|(name, _)| *name == key)?;
        (!value.is_empty()).then(|| percent_decode_str(value).decode_utf8_lossy().into_owned())
    }

    pub fn number(&self, key: &str) -> Option<u64> {
        self.get(key)?.parse().ok()
    }

    pub fn numbers<const N: usize>(&self, key: &str) -> Option<[u32; N]> {
        numbers(&self.get(key)?)
    }
}

/// Exactly `N` numbers between commas.
pub fn numbers<const N: usize>(text: &str) -> Option<[u32; N]> {
    let numbers: Option<Vec<u32>> = text.split(',').map(|n| n.parse().ok()).collect();
    numbers?.try_into().ok()
}

#[derive(Default)]
pub struct FieldWriter(pub String);

impl FieldWriter {
    /// Adds a field, unless its value is empty.
    pub fn put(&mut self, key: &str, value: impl Display) {
        self.put_text(key, &value.to_string());
    }

    fn put_text(&mut self, key: &str, value: &str) {
        if value.is_empty() {
            return;
        }
        let _ = write!(self.0, "{}{key}=", if self.0.is_empty() { "" } else { "&" });
        // Chat apps end a link at dots, unless a letter, a digit, a slash or a `%` follows.
        let escaped = utf8_percent_encode(value, ESCAPED).to_string();
        for (index, letter) in escaped.char_indices() {
            let next = escaped.as_bytes().get(index + 1);
            match letter == '.' && next.is_none_or(|next| b"-_,".contains(next)) {
                true => self.0.push_str("%2E"),
                false => self.0.push(letter),
            }
        }
    }

    pub fn put_if(&mut self, holds: bool, key: &str, value: impl Display) {
        if holds {
            self.put(key, value);
        }
    }
}
