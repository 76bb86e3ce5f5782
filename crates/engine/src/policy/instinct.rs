//! The policy before its exceptions: the turn whose result a net likes best.

use std::cmp::Reverse;
use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use rules::{FEWEST_STONES, MAX_TURNS, PointSet, Position, Symmetries, Turn, TurnList, Variant};

use crate::evaluator::{EVEN_ODDS, Net, ONE};
use crate::tables::index::Rows;

/// One step of favour, in the units of the net's output.
pub const FAVOUR_STEP: i32 = ONE * ONE / 4;
pub const MOST_FAVOUR: u8 = 63;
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

    /// Visits the legal turns in order, with how much the mover likes each.
    #[inline]
    pub fn merits(&self, position: &Position, mut visit: impl FnMut(Turn, i32)) {
        let mut turns = TurnList::new();
        position.for_each_turn(
            #[inline(always)]
            |turn| turns.push(turn),
        );
        let mut outputs = ArrayVec::<i32, MAX_TURNS>::new();
        outputs.extend(std::iter::repeat_n(0, turns.len()));
        self.net.outputs_after(position, &turns, &mut outputs);
        for (&turn, output) in turns.iter().zip(&outputs) {
            let (result, worth) = (position.after(turn), output.saturating_neg());
            let merit = worth.saturating_add(self.bonus(turn, &result, worth));
            visit(turn, if result.own_total() < FEWEST_STONES { i32::MAX } else { merit });
        }
    }

    /// No favour outweighs a turn that looks winning, and among those a capture comes first.
    /// Favour while placing would cost many wins against beginners.
    #[inline]
    pub fn bonus(&self, turn: Turn, result: &Position, worth: i32) -> i32 {
        let is_moving = result.other_hand() == 0;
        let favour = if is_moving { self.favours[result.other().bits() as usize] } else { 0 };
        let favour = i32::from(favour) * FAVOUR_STEP;
        let tier = i32::from(MOST_FAVOUR) * FAVOUR_STEP * (1 + i32::from(turn.has_capture()));
        select_unpredictable(worth >= WINNING, tier, favour)
    }

    /// The first of [`Self::ranking`], found without sorting.
    #[inline]
    pub fn favourite(&self, position: &Position) -> Option<Turn> {
        let mut best = (i64::MIN, None);
        self.merits(position, |turn, merit| {
            best =
                select_unpredictable(i64::from(merit) > best.0, (merit.into(), Some(turn)), best);
        });
        best.1
    }

    /// The legal turns, best liked first. Equals stay in the order of [`Position::turns`].
    pub fn ranking(&self, position: &Position) -> Vec<Turn> {
        let mut rated = Vec::new();
        self.merits(position, |turn, merit| rated.push((turn, merit)));
        rated.sort_by_cached_key(|&(_, merit)| Reverse(merit));
        rated.into_iter().map(|(turn, _)| turn).collect()
    }
}
