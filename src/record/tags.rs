//! A record's tags, and what they say of the game.

use super::cursor::{Cursor, fold, is_invisible};
use super::lexer;
use super::token::Score;
use crate::rules::{MoveLimit, Outcome, Reason, Side, Variant};

pub const FEN: &str = "FEN";
pub const MOVE_LIMIT: &str = "MoveLimit";
pub const RESULT: &str = "Result";
pub const RULES: &str = "Rules";
pub const TERMINATION: &str = "Termination";
pub const VARIANT: &str = "Variant";

/// Other names that people give in a `Variant` tag.
const NICKNAMES: [(&str, Variant); 4] = [
    ("Dokuz Taş", Variant::Nine),
    ("On İki Taş", Variant::Twelve),
    ("Altı Taş", Variant::Six),
    ("Üç Taş", Variant::Three),
];

/// Names and values such as `White` and `Ayşe`. A value is one line of plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// Adds a tag. Of two with one name, the later counts.
    #[must_use]
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.0.push((key(name), one_line(value)));
        self
    }

    /// The value of a tag, whatever the case of its name.
    pub fn get(&self, name: &str) -> Option<&str> {
        let name = key(name);
        self.0.iter().rev().find(|tag| tag.0 == name).map(|tag| tag.1.as_str())
    }

    /// The value of a tag, unless it is one of PGN's marks for "not known".
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|value| !value.chars().all(|c| "?.-*".contains(c)))
    }

    pub fn player(&self, side: Side) -> Option<&str> {
        self.known(&side.to_string())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn push_written(&mut self, name: &str, written: &str) {
        let (mut value, mut rest) = (String::new(), written.chars().peekable());
        while let Some(c) = rest.next() {
            value.push(rest.next_if(|next| c == '\\' && matches!(next, '"' | '\\')).unwrap_or(c));
        }
        self.0.push((key(name), one_line(&value)));
    }

    /// The variants that the tags allow, likeliest first. None if they name no known one.
    pub(super) fn variants(&self) -> Vec<Variant> {
        let [rules, name] = [RULES, VARIANT].map(|tag| key(self.get(tag).unwrap_or("")));
        let by_id = |id: &str| Variant::ALL.into_iter().find(|variant| key(variant.id()) == id);
        if let Some(variant) = by_id(&rules).or_else(|| by_id(&name)) {
            return vec![variant];
        }
        let nickname = NICKNAMES.iter().find(|(nickname, _)| key(nickname) == name);
        let name = nickname.map_or(name, |(_, variant)| key(variant.rules().english_name));
        Variant::ALL
            .into_iter()
            .filter(|variant| key(variant.rules().english_name) == name)
            .collect()
    }

    pub(super) fn move_limit(&self) -> MoveLimit {
        self.get(MOVE_LIMIT).and_then(|id| MoveLimit::from_id(&key(id))).unwrap_or_default()
    }

    /// An ending off the board. A bare result is not one, for it does not say why the game ended.
    pub(super) fn ending(&self, last_token: Option<Score>) -> Option<Outcome> {
        let score = last_token.or_else(|| lexer::score(&mut Cursor::new(self.get(RESULT)?)))?;
        match (score, key(self.get(TERMINATION)?).as_str()) {
            (Score::Win(side), "resignation") => Some(Outcome::win(side, Reason::Resignation)),
            (Score::Win(side), "time" | "timeforfeit") => Some(Outcome::win(side, Reason::Time)),
            (Score::Draw, "agreement") => Some(Outcome::draw(Reason::Agreement)),
            _ => None,
        }
    }
}

/// A name without its case, spaces and punctuation.
fn key(name: &str) -> String {
    name.chars().map(fold).filter(|c| c.is_alphanumeric()).collect()
}

/// The text without line breaks, or control characters that a terminal would obey.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words = words.map(|word| word.trim_matches(is_invisible));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
