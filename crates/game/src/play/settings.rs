//! How the page looks and sounds.

use serde::{Deserialize, Serialize};
use texts::Locale;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub language: Locale,
    pub theme: Theme,
    pub stones: StoneSet,
    pub coordinates: bool,
    pub sound: bool,
    /// Two people who share the device sit opposite each other.
    pub across: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        let (language, theme, stones) = Default::default();
        Self { language, theme, stones, coordinates: false, sound: true, across: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub const fn id(self) -> &'static str {
        ["system", "light", "dark"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.id() == id)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum StoneSet {
    /// Cherry pits against coconut buttons.
    #[default]
    Cherry,
    /// Unroasted coffee beans against wooden buttons.
    Coffee,
    /// Discs against squares, in high contrast.
    Plain,
}

impl StoneSet {
    pub const ALL: [Self; 3] = [Self::Cherry, Self::Coffee, Self::Plain];

    pub const fn id(self) -> &'static str {
        ["cherry", "coffee", "plain"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|set| set.id() == id)
    }
}
