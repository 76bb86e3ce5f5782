//! How strongly the computer plays.

use std::fmt;
use std::str::FromStr;

use rules::{Rules, Variant};
use serde::{Deserialize, Serialize};

/// In order of strength. It is serialised by its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Level {
    /// The gentlest: a child can beat it.
    #[serde(rename = "1")]
    One,
    /// Level 2.
    #[serde(rename = "2")]
    Two,
    /// Level 3.
    #[serde(rename = "3")]
    Three,
    /// Level 4.
    #[serde(rename = "4")]
    Four,
    /// Level 5.
    #[serde(rename = "5")]
    Five,
    /// Level 6.
    #[serde(rename = "6")]
    Six,
    /// Level 7.
    #[serde(rename = "7")]
    Seven,
    /// Full strength on a fixed node budget.
    #[serde(rename = "8")]
    Eight,
    /// Full strength for two seconds.
    #[serde(rename = "max")]
    Max,
    /// Proved never to lose, where [`Self::is_offered_in`] the variant. Elsewhere it is `Max`.
    #[serde(rename = "unbeatable")]
    Unbeatable,
}

impl Level {
    /// The weakest first.
    pub const ALL: [Self; 10] = [
        Self::One,
        Self::Two,
        Self::Three,
        Self::Four,
        Self::Five,
        Self::Six,
        Self::Seven,
        Self::Eight,
        Self::Max,
        Self::Unbeatable,
    ];

    /// `1` to `8`, `max` or `unbeatable`, as links and options write it.
    pub const fn id(self) -> &'static str {
        ["1", "2", "3", "4", "5", "6", "7", "8", "max", "unbeatable"][self as usize]
    }

    /// The level whose [`Self::id`] this is.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.id() == id)
    }

    /// 1 to 8 for the numbered levels.
    pub fn number(self) -> Option<u8> {
        (self <= Self::Eight).then_some(self as u8 + 1)
    }

    /// The next level up, whether or not a variant offers it.
    pub fn stronger(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The next level down.
    pub fn weaker(self) -> Option<Self> {
        Some(Self::ALL[(self as usize).checked_sub(1)?])
    }

    /// Whether it makes no deliberate error and uses every table.
    pub fn is_full_strength(self) -> bool {
        self >= Self::Eight
    }

    /// `Unbeatable` is offered only where it is proved, and no proof covers a house rule.
    pub fn is_offered_in(self, rules: impl Into<Rules>) -> bool {
        const PROVED: [Variant; 4] =
            [Variant::Nine, Variant::Six, Variant::Three, Variant::ThreeDiagonals];
        let rules = rules.into();
        self != Self::Unbeatable || rules.is_plain() && PROVED.contains(&rules.variant())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// A text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown level {0:?}; the levels are 1 to 8, max and unbeatable")]
pub struct UnknownLevel(pub String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(id: &str) -> Result<Self, UnknownLevel> {
        Self::from_id(id).ok_or_else(|| UnknownLevel(id.to_owned()))
    }
}
