//! The house rules, each of which changes one thing about a variant.

use serde::{Deserialize, Serialize};

/// One house rule. `docs/guide/rules.md` defines them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Switch {
    /// Nine stones each.
    Stones9,
    /// Ten stones each.
    Stones10,
    /// Eleven stones each.
    Stones11,
    /// Twelve stones each.
    Stones12,
    /// A side flies with four stones too.
    FlyAt4,
    /// One capture for each mill that the turn closes.
    DoubleCapture,
    /// Stones in mills are not protected.
    OpenMills,
    /// Stones in mills are always protected.
    SafeMills,
    /// A stone that closed a mill by moving may not close one by going straight back.
    NoReturn,
    /// Each line captures once for each player.
    MillsOnce,
    /// A point whose stone a placement captures stays closed until both hands are empty.
    Marked,
    /// A placement that closes a mill takes from the opponent's hand while there is one.
    HandCapture,
    /// When both hands are empty, Black moves.
    BlackSlidesFirst,
    /// A blocked player passes.
    BlockedPasses,
    /// A blocked player draws.
    BlockedDraws,
    /// A full board is a win for Black.
    FullWhiteLoses,
    /// On a full board White takes a stone, and then Black does.
    FullBothTake,
    /// On a full board the side that would slide first takes a stone.
    FullFirstTakes,
    /// Once a side has three stones, ten turns without a capture draw.
    ShortEnding,
}

impl Switch {
    /// In the order in which an id lists them.
    pub const ALL: &[Self] = &[
        Self::Stones9,
        Self::Stones10,
        Self::Stones11,
        Self::Stones12,
        Self::FlyAt4,
        Self::DoubleCapture,
        Self::OpenMills,
        Self::SafeMills,
        Self::NoReturn,
        Self::MillsOnce,
        Self::Marked,
        Self::HandCapture,
        Self::BlackSlidesFirst,
        Self::BlockedPasses,
        Self::BlockedDraws,
        Self::FullWhiteLoses,
        Self::FullBothTake,
        Self::FullFirstTakes,
        Self::ShortEnding,
    ];

    /// Such as `open-mills`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Stones9 => "stones-9",
            Self::Stones10 => "stones-10",
            Self::Stones11 => "stones-11",
            Self::Stones12 => "stones-12",
            Self::FlyAt4 => "fly-at-4",
            Self::DoubleCapture => "double-capture",
            Self::OpenMills => "open-mills",
            Self::SafeMills => "safe-mills",
            Self::NoReturn => "no-return",
            Self::MillsOnce => "mills-once",
            Self::Marked => "marked",
            Self::HandCapture => "hand-capture",
            Self::BlackSlidesFirst => "black-slides-first",
            Self::BlockedPasses => "blocked-passes",
            Self::BlockedDraws => "blocked-draws",
            Self::FullWhiteLoses => "full-white-loses",
            Self::FullBothTake => "full-both-take",
            Self::FullFirstTakes => "full-first-takes",
            Self::ShortEnding => "short-ending",
        }
    }

    /// The switch whose [`Self::id`] this is.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|switch| switch.id() == id)
    }

    /// The stones that it gives each side, if that is what it does.
    pub fn stones(self) -> Option<u8> {
        Switches::STONES.has(self).then_some(9 + self as u8)
    }

    /// The other answers to the question that it answers, of which rules have one at most.
    pub fn rivals(self) -> Switches {
        const QUESTIONS: [Switches; 4] = [
            Switches::STONES,
            Switches::of(&[Switch::OpenMills, Switch::SafeMills]),
            Switches::of(&[Switch::BlockedPasses, Switch::BlockedDraws]),
            Switches::FULL_BOARD,
        ];
        let question = QUESTIONS.into_iter().find(|answers| answers.has(self));
        question.unwrap_or_default().without(Switches::of(&[self]))
    }
}

impl std::fmt::Display for Switch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id())
    }
}

/// A set of switches, which need not go together.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Switches(u32);

impl Switches {
    /// The usual rules.
    pub const NONE: Self = Self(0);
    /// Those that set the number of stones.
    pub const STONES: Self =
        Self::of(&[Switch::Stones9, Switch::Stones10, Switch::Stones11, Switch::Stones12]);
    pub(crate) const FULL_BOARD: Self =
        Self::of(&[Switch::FullWhiteLoses, Switch::FullBothTake, Switch::FullFirstTakes]);

    /// The set of these.
    pub const fn of(mut switches: &[Switch]) -> Self {
        let mut bits = 0;
        while let [switch, rest @ ..] = switches {
            (bits, switches) = (bits | 1 << *switch as u32, rest);
        }
        Self(bits)
    }

    /// Whether it has none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has this one.
    #[inline]
    pub const fn has(self, switch: Switch) -> bool {
        self.0 >> switch as u32 & 1 != 0
    }

    /// With one more.
    #[must_use]
    pub const fn with(self, switch: Switch) -> Self {
        Self(self.0 | 1 << switch as u32)
    }

    /// Those that are not among `others`.
    #[must_use]
    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// In the order of [`Switch::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Switch> {
        Switch::ALL.iter().copied().filter(move |&switch| self.has(switch))
    }
}
