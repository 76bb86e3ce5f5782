//! Which net serves which rules.

use rules::{MAX_POINTS, Preset, Rules, Switch, Switches, Variant};

use crate::data::DataFile;

/// The variants whose own nets have never seen twelve stones.
const GIVEN_MORE_STONES: [Variant; 3] = [Variant::Nine, Variant::NineNoFlying, Variant::Lasker];

/// Rules that have a net of their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Trained(pub Rules);

impl Trained {
    /// The small boards have none, and Morabaraba is played no worse with the net of `twelve`.
    pub fn all() -> impl Iterator<Item = Self> {
        let large = |variant: &Variant| variant.board().points().len() as usize == MAX_POINTS;
        let more_stones = |variant| Rules::fitting(variant, Switches::of(&[Switch::Stones12]));
        (Variant::ALL.into_iter().filter(large).map(Rules::from))
            .chain(Preset::ALL.iter().filter(|&&it| it != Preset::Morabaraba).map(|it| it.rules()))
            .chain(GIVEN_MORE_STONES.map(more_stones))
            .map(Self)
    }

    /// Those of the same variant that differ least.
    pub fn nearest(rules: Rules) -> Option<Self> {
        let relatives = Self::all().filter(|trained| trained.0.variant() == rules.variant());
        relatives.min_by_key(|trained| trained.distance(rules))
    }

    /// What changes the net's inputs weighs most.
    fn distance(self, rules: Rules) -> u32 {
        let weight = |switch: Switch| match switch {
            _ if self.0.has(switch) == rules.has(switch) || switch.stones().is_some() => 0,
            Switch::MillsOnce => 8,
            Switch::Marked | Switch::HandCapture => 4,
            _ => 1,
        };
        let stones = match self.0.stones().cmp(&rules.stones()) {
            std::cmp::Ordering::Less => 16,
            std::cmp::Ordering::Equal => 0,
            std::cmp::Ordering::Greater => 1,
        };
        stones + Switch::ALL.iter().copied().map(weight).sum::<u32>()
    }

    /// Only the usual nets are kept offline unasked. The others are among their variant's data.
    pub fn file(self) -> DataFile {
        let (rules, variant) = (self.0, self.0.variant());
        DataFile::new(match rules.preset() {
            _ if rules.is_plain() => format!("nets/{variant}.bin"),
            Some(preset) => format!("house/{variant}/{}.bin", preset.id()),
            None => format!("house/{variant}/stones-{}.bin", rules.stones()),
        })
    }
}
