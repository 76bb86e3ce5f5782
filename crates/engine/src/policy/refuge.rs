//! The endings in which the opponent has few stones left. Hardly any of them is lost, so a list of
//! those that are tells every safe turn, and the opponent can never lead the game out again.

use rules::{MAX_POINTS, PointSet, Position, Symmetries, Variant};

/// All positions with empty hands, us to move and at most [`Self::stones`] opposing stones.
pub struct Refuge {
    symmetries: &'static Symmetries,
    stones: u8,
    /// By [`Self::key`], rising.
    lost: Vec<u64>,
    /// A bit for each set of our stones that some lost position has. It spares most searches.
    endangered: Vec<u64>,
}

impl Refuge {
    /// `lost` holds [`Self::key`]s in rising order.
    pub fn new(variant: Variant, stones: u8, lost: Vec<u64>) -> Self {
        let symmetries = Symmetries::of(variant);
        let mut endangered = vec![0; (1 << MAX_POINTS) / 64];
        for key in &lost {
            for image in symmetries.images(PointSet::from_bits((key >> MAX_POINTS) as u32)) {
                endangered[image as usize / 64] |= 1 << (image % 64);
            }
        }
        Self { symmetries, stones, lost, endangered }
    }

    pub fn stones(&self) -> u8 {
        self.stones
    }

    pub fn lost(&self) -> &[u64] {
        &self.lost
    }

    /// The same for all images of a position.
    #[inline]
    pub fn key(symmetries: &Symmetries, position: &Position) -> u64 {
        let ([own, other], _) = symmetries.canonical_pair(position.own(), position.other());
        u64::from(own.bits()) << MAX_POINTS | u64::from(other.bits())
    }

    /// For a position within the refuge.
    #[inline]
    pub fn is_lost(&self, position: &Position) -> bool {
        let own = position.own().bits();
        let is_endangered = self.endangered[own as usize / 64] >> (own % 64) & 1 == 1;
        let is_listed = || self.lost.binary_search(&Self::key(self.symmetries, position)).is_ok();
        position.is_decided_by_stones() || is_endangered && is_listed()
    }

    /// Whether the position is within the refuge, and some turn [`Self::holds`].
    #[inline]
    pub fn shelters(&self, position: &Position) -> bool {
        let mut shelters = false;
        if self.includes(position) {
            position.for_each_turn(|turn| shelters = shelters || self.holds(&position.after(turn)));
        }
        shelters
    }

    /// Whether every reply to a turn of ours leads to a position of the refuge that is not lost.
    #[inline]
    pub fn holds(&self, result: &Position) -> bool {
        let mut holds = self.includes(&result.passed());
        if holds {
            result.for_each_turn(|reply| holds &= !self.is_lost(&result.after(reply)));
        }
        holds
    }

    #[inline]
    fn includes(&self, position: &Position) -> bool {
        position.own_hand() + position.other_hand() == 0
            && position.other().len() <= self.stones.into()
    }
}
