//! The policy before its exceptions: the turn whose result a net likes best.

use arrayvec::ArrayVec;

use crate::net::{EVEN_ODDS, Net, ONE};
use crate::rules::{
    FEWEST_STONES, MAX_TURNS, PointSet, Position, Symmetries, Turn, Value, Variant,
};
use crate::tables::index::Rows;

/// One step of favour, in the units of the net's output.
pub const FAVOUR_STEP: i32 = ONE * ONE / 4;
pub const MOST_FAVOUR: u8 = 31;
const WINNING: i32 = EVEN_ODDS * ONE * ONE;

pub struct Instinct {
    net: Net,
    /// A bonus for each set of our stones, by its bits. Heading for the same few formations
    /// keeps down the number of positions that the proof must cover.
    favours: Vec<u8>,
}

/// The formations that have a favour, in the order in which they are stored.
pub fn formations(variant: Variant) -> impl Iterator<Item = PointSet> {
    let sizes = FEWEST_STONES..=variant.rules().stones.into();
    sizes.flat_map(move |size| Rows::of(variant, size).sets()).copied()
}

impl Instinct {
    /// `favours` are in the order of [`formations`].
    pub fn new(variant: Variant, net: Net, favours: &[u8]) -> Self {
        let mut by_bits = vec![0; variant.board().points().bits() as usize + 1];
        for (formation, &favour) in formations(variant).zip(favours) {
            for image in Symmetries::of(variant).images(formation) {
                by_bits[image as usize] = favour.min(MOST_FAVOUR);
            }
        }
        Self { net, favours: by_bits }
    }

    /// How much the player who has just moved likes a position.
    #[inline]
    pub fn merit(&self, after: &Position) -> i32 {
        match after.final_value() {
            Some(Value::Draw) => 0,
            Some(_) => i32::MAX,
            None => {
                let worth = self.net.output(after).saturating_neg();
                worth.saturating_add(self.bonus(after, worth))
            }
        }
    }

    /// Every turn that looks winning gets the whole bonus, so that nothing slows a win.
    #[inline]
    pub fn bonus(&self, after: &Position, worth: i32) -> i32 {
        let favour = match after.other_hand() {
            0 if worth >= WINNING => MOST_FAVOUR,
            0 => self.favours[after.other().bits() as usize],
            _ => 0,
        };
        i32::from(favour) * FAVOUR_STEP
    }

    /// The first of [`Self::ranking`], found without sorting.
    #[inline]
    pub fn favourite(&self, position: &Position) -> Option<Turn> {
        let mut best = (i64::MIN, None);
        position.for_each_turn(|turn| {
            let merit = self.merit(&position.after(turn)).into();
            if merit > best.0 {
                best = (merit, Some(turn));
            }
        });
        best.1
    }

    /// The legal turns, best liked first. Equals stay in the order of [`Position::turns`].
    pub fn ranking(&self, position: &Position) -> ArrayVec<Turn, MAX_TURNS> {
        let mut turns = position.turns();
        turns.sort_by_cached_key(|&turn| !self.merit(&position.after(turn)));
        turns
    }
}
