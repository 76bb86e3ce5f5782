//! A record's tags, and what they say of the game.

use rules::{Outcome, Reason, Side};

use super::cursor::{Cursor, fold, is_invisible};
use super::shapes;
use super::token::Score;

pub const FEN: &str = "FEN";
pub const MOVE_LIMIT: &str = "MoveLimit";
pub const NOTATION: &str = "Notation";
/// The value of [`NOTATION`] in a record that names points by their rings.
pub const RINGS: &str = "rings";
pub const RESULT: &str = "Result";
pub const RULES: &str = "Rules";
pub const TERMINATION: &str = "Termination";
pub const VARIANT: &str = "Variant";

/// Names and values such as `White` and `Ayşe`. A value is one line of plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<Tag>);

#[derive(Clone, Debug, Eq)]
struct Tag {
    key: String,
    /// As it was written.
    name: String,
    value: String,
}

impl PartialEq for Tag {
    fn eq(&self, other: &Self) -> bool {
        (&self.key, &self.value) == (&other.key, &other.value)
    }
}

impl Tags {
    /// Adds a tag. Of two with one name, the later counts.
    #[must_use]
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.push(name, value);
        self
    }

    fn push(&mut self, name: &str, value: &str) {
        let name: String = name.chars().filter(|&c| c.is_alphanumeric() || c == '_').collect();
        self.0.push(Tag { key: key(&name), name, value: one_line(value) });
    }

    /// Changes the tag that counts, or adds it. An empty value removes every tag of that name.
    pub(super) fn set(&mut self, name: &str, value: &str) {
        let (wanted, value) = (key(name), one_line(value));
        match self.0.iter_mut().rfind(|tag| tag.key == wanted) {
            _ if value.is_empty() => self.0.retain(|tag| tag.key != wanted),
            Some(tag) => tag.value = value,
            None => self.push(name, &value),
        }
    }

    /// `keeps` is given each tag's [`key`] and value.
    pub(super) fn retain(&mut self, keeps: impl Fn(&str, &str) -> bool) {
        self.0.retain(|tag| keeps(&tag.key, &tag.value));
    }

    /// Each name and value, in the order in which they were given.
    pub fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|tag| (tag.name.as_str(), tag.value.as_str()))
    }

    /// The value of a tag, whatever the case of its name.
    pub fn get(&self, name: &str) -> Option<&str> {
        let name = key(name);
        self.0.iter().rfind(|tag| tag.key == name).map(|tag| tag.value.as_str())
    }

    /// The value of a tag, unless it is one of PGN's marks for "not known".
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|value| is_known(value))
    }

    /// A side's name, if it is known.
    pub fn player(&self, side: Side) -> Option<&str> {
        self.known(&side.to_string())
    }

    /// The win or draw of the `Result` tag.
    pub fn result(&self) -> Option<Score> {
        let score = shapes::score(&mut Cursor::new(self.get(RESULT)?))?;
        (score != Score::Unfinished).then_some(score)
    }

    /// Whether there is no tag at all.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn push_written(&mut self, name: &str, written: &str) {
        let (mut value, mut rest) = (String::new(), written.chars().peekable());
        while let Some(c) = rest.next() {
            let is_escaped = |&next: &char| c == '\\' && (next == '\\' || fold(next) == '"');
            value.push(rest.next_if(is_escaped).unwrap_or(c));
        }
        self.push(name, &value);
    }

    pub(super) fn append(&mut self, later: Self) {
        self.0.extend(later.0);
    }

    /// An ending off the board. A bare result is not one, for it does not say why the game ended.
    pub(super) fn ending(&self) -> Option<Outcome> {
        match (self.result()?, key(self.get(TERMINATION)?).as_str()) {
            (Score::Win(side), "resignation") => Some(Outcome::win(side, Reason::Resignation)),
            (Score::Win(side), "time" | "timeforfeit") => Some(Outcome::win(side, Reason::Time)),
            (Score::Draw, "agreement") => Some(Outcome::draw(Reason::Agreement)),
            _ => None,
        }
    }
}

/// Whether a value is more than one of PGN's marks for "not known".
pub fn is_known(value: &str) -> bool {
    !value.chars().all(|c| "?.-*".contains(c))
}

/// A name without its case, spaces and punctuation.
pub fn key(name: &str) -> String {
    name.chars().map(fold).filter(|c| c.is_alphanumeric()).collect()
}

/// The text without line breaks, or control characters that a terminal would obey.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words = words.map(|word| word.trim_matches(is_invisible));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A comment with its line breaks, and one blank line at most between two paragraphs.
pub fn in_lines(text: &str) -> String {
    let (mut tidy, mut gap) = (String::new(), "");
    for line in text.split('\n').map(one_line) {
        if line.is_empty() {
            gap = if tidy.is_empty() { "" } else { "\n\n" };
            continue;
        }
        // A reader would take it for a tag.
        let opens_bracket = line.chars().next().map(fold) == Some('[') && !tidy.is_empty();
        tidy.extend([if opens_bracket { " " } else { gap }, &line]);
        gap = "\n";
    }
    tidy
}

/// The start of a text, short enough for a message to repeat.
pub fn excerpt(text: &str) -> String {
    const MOST_CHARACTERS: usize = 24;
    let mut text = one_line(text);
    if let Some((end, _)) = text.char_indices().nth(MOST_CHARACTERS) {
        text.replace_range(end.., "…");
    }
    text
}
