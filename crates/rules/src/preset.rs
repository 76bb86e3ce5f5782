//! The game's relatives, as rows of one table. They follow Sanmill's, so that records pass between.

use crate::Switch::{self, *};
use crate::{Rules, Switches, Variant};

/// Rules that have a name and a home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Preset {
    /// From southern Africa.
    Morabaraba,
    /// From Iran.
    Dooz,
    /// From Russia.
    Russian,
    /// From Sri Lanka.
    Nerenchi,
    /// From Korea.
    ChamGonu,
    /// From China.
    ZhiQi,
    /// From China.
    ChengSanQi,
    /// From China.
    DaSanQi,
}

const fn rules(variant: Variant, switches: &[Switch]) -> Rules {
    Rules { variant, switches: Switches::of(switches) }
}

const ROWS: [(&str, Rules); 8] = [
    ("morabaraba", rules(Variant::Twelve, &[NoReturn, ShortEnding])),
    ("dooz", rules(Variant::Twelve, &[OpenMills, HandCapture, FullFirstTakes])),
    ("russian", rules(Variant::Nine, &[OpenMills, MillsOnce])),
    ("nerenchi", rules(Variant::Twelve, &[OpenMills, BlackSlidesFirst, FullWhiteLoses])),
    ("cham-gonu", rules(Variant::TwelveNoFlying, &[OpenMills, Marked, FullWhiteLoses])),
    ("zhi-qi", rules(Variant::TwelveNoFlying, &[OpenMills, Marked, FullBothTake])),
    ("cheng-san-qi", rules(Variant::NineNoFlying, &[Marked])),
    (
        "da-san-qi",
        rules(
            Variant::TwelveNoFlying,
            &[DoubleCapture, OpenMills, Marked, BlackSlidesFirst, FullWhiteLoses],
        ),
    ),
];

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[
        Self::Morabaraba,
        Self::Dooz,
        Self::Russian,
        Self::Nerenchi,
        Self::ChamGonu,
        Self::ZhiQi,
        Self::ChengSanQi,
        Self::DaSanQi,
    ];

    /// Such as `cham-gonu`. It stands for the id of its rules.
    pub const fn id(self) -> &'static str {
        ROWS[self as usize].0
    }

    /// The preset whose [`Self::id`] this is.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.id() == id)
    }

    /// What it is played by.
    pub const fn rules(self) -> Rules {
        ROWS[self as usize].1
    }

    /// The name in a record's `Variant` tag.
    pub const fn english_name(self) -> &'static str {
        [
            "Morabaraba",
            "Dooz",
            "Russian Mill",
            "Nerenchi",
            "Cham Gonu",
            "Zhi Qi",
            "Cheng San Qi",
            "Da San Qi",
        ][self as usize]
    }
}
