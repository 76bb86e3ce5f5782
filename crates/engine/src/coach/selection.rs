//! A list of puzzles as a person types it: `3, 7, 20-25`.

use super::PuzzleSet;

/// The most that one list may name.
pub const MOST_CHOSEN: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SelectionError {
    /// The part of the text that names nothing.
    Unknown(String),
    TooMany,
}

impl PuzzleSet {
    /// The numbers in the order given, each once.
    pub fn select(&self, text: &str) -> Result<Vec<u16>, SelectionError> {
        numbers_in(text, |number| self.get(number).is_some())
    }
}

/// The same for any list whose numbers are those that `exists` admits.
pub fn numbers_in(text: &str, exists: impl Fn(u16) -> bool) -> Result<Vec<u16>, SelectionError> {
    let text: String = text.chars().map(plain).collect();
    let text = Vec::from_iter(text.split('-').map(str::trim)).join("-");
    let mut chosen = Vec::new();
    for part in text.split_whitespace() {
        let known = |text: &str| text.parse().ok().filter(|&it| exists(it));
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        let ends: Option<(u16, u16)> = known(first).zip(known(last));
        let (first, last) = ends.ok_or_else(|| SelectionError::Unknown(part.to_owned()))?;
        for number in first.min(last)..=first.max(last) {
            if !chosen.contains(&number) {
                chosen.push(number);
            }
            if chosen.len() > MOST_CHOSEN {
                return Err(SelectionError::TooMany);
            }
        }
    }
    Ok(chosen)
}

/// The digits, commas and dashes of other keyboards.
fn plain(letter: char) -> char {
    match letter {
        '٠'..='٩' | '۰'..='۹' | '０'..='９' => char::from(b'0' + (letter as u32 % 16) as u8),
        ',' | ';' | '.' | '،' | '，' | '、' => ' ',
        '–' | '—' | '－' => '-',
        _ => letter,
    }
}
