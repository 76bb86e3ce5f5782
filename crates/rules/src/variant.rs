//! The eight games, as rows of one table.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::FEWEST_STONES;
use crate::{Board, board};

/// One of the games. `docs/guide/rules.md` compares them.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    /// Nine Men's Morris.
    #[default]
    Nine,
    /// Nine, with no flying.
    #[serde(rename = "nine-noflying")]
    NineNoFlying,
    /// Twelve Men's Morris, on the board with diagonals.
    Twelve,
    /// Twelve, with no flying.
    #[serde(rename = "twelve-noflying")]
    TwelveNoFlying,
    /// Ten stones each, which may move before all are placed.
    Lasker,
    /// Six Men's Morris, on two squares.
    Six,
    /// Three Men's Morris, where a mill wins.
    Three,
    /// Three, with diagonals.
    ThreeDiagonals,
}

/// What closing a mill does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MillEffect {
    /// It takes one of the opponent's stones.
    Captures,
    /// It ends the game.
    Wins,
}

/// All that tells one variant from another.
#[derive(Debug, PartialEq, Eq)]
pub struct VariantRules {
    /// Its name in links, records and options.
    pub id: &'static str,
    /// The name in a record's `Variant` tag. Variants that differ by a switch share it.
    pub english_name: &'static str,
    /// The points and lines.
    pub board: &'static Board,
    /// The stones that each side starts with.
    pub stones: u8,
    /// Whether a side with three stones may go to any empty point.
    pub flying: bool,
    /// Whether a stone may move while others are still in hand.
    pub moves_while_placing: bool,
    /// What closing a mill does.
    pub mill: MillEffect,
}

const NINE: VariantRules = VariantRules {
    id: "nine",
    english_name: "Nine Men's Morris",
    board: &board::NINE,
    stones: 9,
    flying: true,
    moves_while_placing: false,
    mill: MillEffect::Captures,
};
const TWELVE: VariantRules = VariantRules {
    id: "twelve",
    english_name: "Twelve Men's Morris",
    board: &board::TWELVE,
    stones: 12,
    ..NINE
};
const THREE: VariantRules = VariantRules {
    id: "three",
    english_name: "Three Men's Morris",
    board: &board::THREE,
    stones: 3,
    flying: false,
    mill: MillEffect::Wins,
    ..NINE
};

static RULES: [VariantRules; 8] = [
    NINE,
    VariantRules { id: "nine-noflying", flying: false, ..NINE },
    TWELVE,
    VariantRules { id: "twelve-noflying", flying: false, ..TWELVE },
    VariantRules {
        id: "lasker",
        english_name: "Lasker Morris",
        stones: 10,
        moves_while_placing: true,
        ..NINE
    },
    VariantRules {
        id: "six",
        english_name: "Six Men's Morris",
        board: &board::SIX,
        stones: 6,
        flying: false,
        ..NINE
    },
    THREE,
    VariantRules { id: "three-diagonals", board: &board::THREE_DIAGONALS, ..THREE },
];

impl VariantRules {
    /// Whether a side with this many stones, on the board and in hand, may go to any empty point.
    #[inline]
    pub fn flies_with(&self, total: u32) -> bool {
        self.flying && total == FEWEST_STONES
    }

    /// Whether a side with this many stones in hand may move one that is on the board.
    #[inline]
    pub fn moves_with(&self, hand: u8) -> bool {
        hand == 0 || self.moves_while_placing
    }
}

impl Variant {
    /// In the order in which a record that names no variant tries them.
    pub const ALL: [Self; 8] = [
        Self::Nine,
        Self::NineNoFlying,
        Self::Twelve,
        Self::TwelveNoFlying,
        Self::Lasker,
        Self::Six,
        Self::Three,
        Self::ThreeDiagonals,
    ];

    /// Its row in the table of variants.
    #[inline]
    pub fn rules(self) -> &'static VariantRules {
        &RULES[self as usize]
    }

    /// The board that it is played on.
    #[inline]
    pub fn board(self) -> &'static Board {
        self.rules().board
    }

    /// Such as `nine-noflying`.
    pub fn id(self) -> &'static str {
        self.rules().id
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// A text that names no variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown variant {0:?}; the variants are {ids}", ids = Variant::ALL.map(Variant::id).join(", "))]
pub struct UnknownVariant(pub String);

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(id: &str) -> Result<Self, UnknownVariant> {
        Self::ALL.into_iter().find(|v| v.id() == id).ok_or_else(|| UnknownVariant(id.to_owned()))
    }
}
