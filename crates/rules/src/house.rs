//! The whole rules of a game: a variant, and the house rules that change it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Board, MAX_POINTS, MillEffect, Preset, Switch, Switches, UnknownVariant, Variant};

/// A variant with switches that go together. It displays as its id.
///
/// ```
/// use dokuz_tas_rules::{Rules, Switch};
///
/// let rules: Rules = "morabaraba,open-mills".parse()?;
/// assert!(rules.has(Switch::NoReturn));
/// assert_eq!(rules.to_string(), "twelve,open-mills,no-return,short-ending");
/// # Ok::<(), dokuz_tas_rules::RulesError>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "(Variant, Switches)", into = "(Variant, Switches)")]
pub struct Rules {
    pub(crate) variant: Variant,
    pub(crate) switches: Switches,
}

/// Why an id, or a choice of switches, is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// It begins with neither a variant nor a preset.
    #[error("{0}; the presets are {names}", names = Preset::ALL.iter().map(|preset| preset.id()).collect::<Vec<_>>().join(", "))]
    UnknownVariant(UnknownVariant),
    /// The text that stands where a switch should.
    #[error("unknown switch {0:?}; the switches are {ids}", ids = Switch::ALL.iter().map(|switch| switch.id()).collect::<Vec<_>>().join(", "))]
    UnknownSwitch(String),
    /// Two answers to one question.
    #[error("the switches {0} and {1} contradict each other")]
    Contradiction(Switch, Switch),
    /// The switch could never apply.
    #[error("the switch {0} means nothing in {1}")]
    Meaningless(Switch, Rules),
}

impl Rules {
    /// A number of stones that the variant has anyway is dropped.
    pub fn new(variant: Variant, switches: Switches) -> Result<Self, RulesError> {
        let mut rules = Self::from(variant);
        for switch in switches.iter() {
            if let Some(rival) = switch.rivals().iter().find(|&rival| switches.has(rival)) {
                return Err(RulesError::Contradiction(switch, rival));
            } else if !rules.admits(switch) {
                return Err(RulesError::Meaningless(switch, rules));
            } else if switch.stones() != Some(variant.rules().stones) {
                rules.switches = rules.switches.with(switch);
            }
        }
        Ok(rules)
    }

    /// A variant with those of `switches` that can be had in it, and of rivals the first.
    pub fn fitting(variant: Variant, switches: Switches) -> Self {
        let add = |rules: Self, switch| Self::new(variant, rules.switches.with(switch));
        switches.iter().fold(variant.into(), |rules, switch| add(rules, switch).unwrap_or(rules))
    }

    /// With a switch on or off. Whatever then contradicts it, or means nothing, goes.
    #[must_use]
    pub fn toggled(self, switch: Switch, is_on: bool) -> Self {
        let switches = match is_on {
            true => self.switches.without(switch.rivals()).with(switch),
            false => self.switches.without(Switches::of(&[switch])),
        };
        Self::fitting(self.variant, switches)
    }

    /// Whether a switch could ever apply in this game.
    pub fn admits(self, switch: Switch) -> bool {
        let (base, points) = (self.variant.rules(), self.board().points().len());
        match switch {
            _ if switch.stones().is_some() => points as usize == MAX_POINTS,
            _ if Switches::FULL_BOARD.has(switch) => 2 * u32::from(self.stones()) >= points,
            Switch::FlyAt4 => base.flying,
            Switch::BlackSlidesFirst | Switch::BlockedPasses | Switch::BlockedDraws => true,
            _ => base.mill == MillEffect::Captures,
        }
    }

    /// The variant that its switches change.
    #[inline]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// Its house rules.
    #[inline]
    pub const fn switches(self) -> Switches {
        self.switches
    }

    /// Whether it has this house rule.
    #[inline]
    pub const fn has(self, switch: Switch) -> bool {
        self.switches.has(switch)
    }

    /// Whether it is a variant as it stands. Tables, book, puzzles and policy hold for no others.
    #[inline]
    pub const fn is_plain(self) -> bool {
        self.switches.is_empty()
    }

    /// Whether both are one game, whatever their flying, diagonals and house rules.
    pub fn is_same_game(self, other: Self) -> bool {
        self.variant.rules().english_name == other.variant.rules().english_name
    }

    /// The board that it is played on.
    #[inline]
    pub fn board(self) -> &'static Board {
        self.variant.board()
    }

    /// The stones that each side starts with.
    pub fn stones(self) -> u8 {
        self.switches.iter().find_map(Switch::stones).unwrap_or(self.variant.rules().stones)
    }

    /// Whether a capture can be a turn by itself.
    #[inline]
    pub const fn has_takes(self) -> bool {
        self.has(Switch::FullBothTake) || self.has(Switch::FullFirstTakes)
    }

    /// The preset that has just these rules.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.rules() == self)
    }
}

impl From<Variant> for Rules {
    #[inline]
    fn from(variant: Variant) -> Self {
        Self { variant, switches: Switches::NONE }
    }
}

impl From<Rules> for (Variant, Switches) {
    fn from(rules: Rules) -> Self {
        (rules.variant, rules.switches)
    }
}

impl TryFrom<(Variant, Switches)> for Rules {
    type Error = &'static str;

    fn try_from((variant, switches): (Variant, Switches)) -> Result<Self, Self::Error> {
        Self::new(variant, switches).map_err(|_| "the switches do not go together")
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.variant.id())?;
        self.switches.iter().try_for_each(|switch| write!(f, ",{switch}"))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    /// Reads a variant or a preset, and then any switches in any order, between commas.
    fn from_str(id: &str) -> Result<Self, RulesError> {
        let mut parts = id.split(',').map(str::trim_ascii);
        let first = parts.next().unwrap_or_default();
        let Self { variant, mut switches } = match Preset::from_id(first) {
            Some(preset) => preset.rules(),
            None => first.parse::<Variant>().map_err(RulesError::UnknownVariant)?.into(),
        };
        for part in parts.filter(|part| !part.is_empty()) {
            let unknown = || RulesError::UnknownSwitch(part.to_owned());
            switches = switches.with(Switch::from_id(part).ok_or_else(unknown)?);
        }
        Self::new(variant, switches)
    }
}
