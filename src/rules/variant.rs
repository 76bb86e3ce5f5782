//! The eight games, as rows of one table.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Board, board};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    #[default]
    Nine,
    #[serde(rename = "nine-noflying")]
    NineNoFlying,
    Twelve,
    #[serde(rename = "twelve-noflying")]
    TwelveNoFlying,
    Lasker,
    Six,
    Three,
    ThreeDiagonals,
}

/// What closing a mill does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MillEffect {
    Captures,
    Wins,
}

/// All that tells one variant from another.
#[derive(Debug, PartialEq, Eq)]
pub struct VariantRules {
    pub id: &'static str,
    /// The name in a record's `Variant` tag. Variants that differ by a switch share it.
    pub english_name: &'static str,
    pub board: &'static Board,
    /// The stones that each side starts with.
    pub stones: u8,
    pub flying: bool,
    pub moves_while_placing: bool,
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

    #[inline]
    pub fn rules(self) -> &'static VariantRules {
        &RULES[self as usize]
    }

    #[inline]
    pub fn board(self) -> &'static Board {
        self.rules().board
    }

    pub fn id(self) -> &'static str {
        self.rules().id
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown variant {0:?}; the variants are {ids}", ids = Variant::ALL.map(Variant::id).join(", "))]
pub struct UnknownVariant(pub String);

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(id: &str) -> Result<Self, UnknownVariant> {
        Self::ALL.into_iter().find(|v| v.id() == id).ok_or_else(|| UnknownVariant(id.to_owned()))
    }
}
