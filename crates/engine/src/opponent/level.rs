//! How strongly the computer plays.

use std::cmp::Ordering;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rules::{Rules, Variant};
use serde::{Deserialize, Serialize};

use crate::Solved;

const IDS: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "max", "unbeatable"];
/// Those above 8 draw with it, and count as its equals.
const RATINGS: [u16; 10] = [400, 628, 868, 1201, 1531, 1831, 2132, 2506, 2506, 2506];

/// Levels are ordered by strength. One is written, and serialised, as `1` to `8`, a rating such as
/// `r1350`, `max` or `unbeatable`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Level {
    /// The gentlest with a name: a child can beat it.
    One,
    /// Level 2.
    Two,
    /// Level 3.
    Three,
    /// Level 4.
    Four,
    /// Level 5.
    Five,
    /// Level 6.
    Six,
    /// Level 7.
    Seven,
    /// Full strength on a fixed node budget.
    Eight,
    /// Full strength for two seconds.
    Max,
    /// Proved never to lose, where [`Self::is_proved_in`] the variant. Elsewhere it is `Max`.
    Unbeatable,
    /// Any strength within [`Self::RATED`]. The levels 1 to 7 are points of that scale.
    Rated(u16),
}

impl Level {
    /// Those with a name, the weakest first.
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

    /// The ratings that can be asked for.
    pub const RATED: RangeInclusive<u16> = 300..=2400;

    /// The level that is written like this.
    pub fn from_id(id: &str) -> Option<Self> {
        match id.strip_prefix('r') {
            Some(rating) => {
                rating.parse().ok().filter(|it| Self::RATED.contains(it)).map(Self::Rated)
            }
            None => IDS.iter().position(|known| *known == id).map(|place| Self::ALL[place]),
        }
    }

    /// The level that is nearest to any rating.
    pub fn near(rating: u16) -> Self {
        Self::Rated(rating.clamp(*Self::RATED.start(), *Self::RATED.end()))
    }

    /// Its place in [`Self::ALL`].
    fn place(self) -> Option<usize> {
        Self::ALL.iter().position(|&level| level == self)
    }

    /// Its strength in Nine Men's Morris. A lead of 200 points scores about three games in four.
    pub fn rating(self) -> u16 {
        match self {
            Self::Rated(rating) => rating,
            _ => self.place().map_or(0, |place| RATINGS[place]),
        }
    }

    /// 1 to 8 for the numbered levels.
    pub fn number(self) -> Option<u8> {
        self.place().filter(|_| !self.is_timed()).map(|place| place as u8 + 1)
    }

    /// The next level with a name, whether or not a variant offers it. A rating has none.
    pub fn stronger(self) -> Option<Self> {
        Self::ALL.get(self.place()? + 1).copied()
    }

    /// The same downwards.
    pub fn weaker(self) -> Option<Self> {
        Some(Self::ALL[self.place()?.checked_sub(1)?])
    }

    /// Whether it makes no deliberate error and uses every table.
    pub fn is_full_strength(self) -> bool {
        self == Self::Eight || self.is_timed()
    }

    /// Whether its budget is a time. The others count nodes, and so play alike on every device.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Max | Self::Unbeatable)
    }

    /// Whether the shipped data is enough for it. `Unbeatable` is offered only where it is proved,
    /// and in some games that takes the pack.
    pub fn is_offered_in(self, rules: impl Into<Rules>) -> bool {
        let rules = rules.into();
        self != Self::Unbeatable
            || self.is_proved_in(rules) && Solved::of(rules).is_none_or(|game| game.ships_policy)
    }

    /// Whether it is `Unbeatable`, and some proof covers these rules. None covers a house rule.
    pub fn is_proved_in(self, rules: impl Into<Rules>) -> bool {
        const SMALL: [Variant; 3] = [Variant::Six, Variant::Three, Variant::ThreeDiagonals];
        let rules = rules.into();
        let is_small = rules.is_plain() && SMALL.contains(&rules.variant());
        self == Self::Unbeatable && (is_small || Solved::of(rules).is_some())
    }
}

impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.rating(), self.place()).cmp(&(other.rating(), other.place()))
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place() {
            Some(place) => f.write_str(IDS[place]),
            None => write!(f, "r{}", self.rating()),
        }
    }
}

/// A text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown level {0:?}; the levels are 1 to 8, r300 to r2400, max and unbeatable")]
pub struct UnknownLevel(pub String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(id: &str) -> Result<Self, UnknownLevel> {
        Self::from_id(id).ok_or_else(|| UnknownLevel(id.to_owned()))
    }
}

impl TryFrom<String> for Level {
    type Error = UnknownLevel;

    fn try_from(id: String) -> Result<Self, UnknownLevel> {
        Self::from_id(&id).ok_or(UnknownLevel(id))
    }
}

impl From<Level> for String {
    fn from(level: Level) -> Self {
        level.to_string()
    }
}
