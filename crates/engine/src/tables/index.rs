//! Numbering the arrangements of stones.
//!
//! One side's stones, turned to their least image, choose a row. The other side's stones are
//! ranked among the points that the row leaves free.

use std::sync::OnceLock;

use rules::{MAX_POINTS, PointSet, Symmetries, Symmetry, Variant};

static BINOMIALS: [[u32; 32]; 32] = {
    let mut table = [[0; 32]; 32];
    let mut n = 0;
    while n < 32 {
        table[n][0] = 1;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The ways to choose `k` of `n` things, both below 32.
#[inline]
pub fn binomial(n: u32, k: u32) -> u32 {
    BINOMIALS[n as usize % 32][k as usize % 32]
}

/// The place of `set` among the sets of its size that avoid `taken`, in numeric order.
#[cfg(all(target_arch = "x86_64", target_feature = "bmi2"))]
#[inline]
pub fn rank(set: PointSet, taken: PointSet) -> u32 {
    /// What each byte of a set adds to its rank, by the stones in the bytes below.
    static SHARES: [[[u32; 256]; 17]; 3] = {
        let (mut shares, mut at) = ([[[0; 256]; 17]; 3], 0);
        while at < 3 * 17 * 256 {
            let (byte, below, value) = (at / 256 / 17, at / 256 % 17, at % 256);
            if value > 0 {
                let (top, size) = (usize::ilog2(value) as usize, value.count_ones() as usize);
                let rest = shares[byte][below][value - (1 << top)];
                shares[byte][below][value] = rest + BINOMIALS[8 * byte + top][below + size];
            }
            at += 1;
        }
        shares
    };
    // SAFETY: the build targets processors with this instruction.
    let packed = unsafe { std::arch::x86_64::_pext_u32(set.bits(), !taken.bits()) };
    let share = |byte: usize| {
        let below = (packed & ((1 << (8 * byte)) - 1)).count_ones();
        SHARES[byte][below as usize][usize::from((packed >> (8 * byte)) as u8)]
    };
    share(0) + share(1) + share(2)
}

/// The place of `set` among the sets of its size that avoid `taken`, in numeric order.
#[cfg(not(all(target_arch = "x86_64", target_feature = "bmi2")))]
#[inline]
pub fn rank(set: PointSet, taken: PointSet) -> u32 {
    let (mut rest, mut size, mut rank) = (set.bits(), 0, 0);
    while rest != 0 {
        let below = !rest & (rest - 1);
        size += 1;
        rank += binomial((below & !taken.bits()).count_ones(), size);
        rest &= rest - 1;
    }
    rank
}

/// The sets of `size` points out of `points`, in the order of [`rank`].
pub fn subsets(points: PointSet, size: u32) -> impl Iterator<Item = PointSet> {
    let count = binomial(points.len(), size) as usize;
    let lowest = |size| points.iter().take(size as usize).collect::<PointSet>();
    let mut set = lowest(size).bits();
    std::iter::repeat_with(move || {
        let current = PointSet::from_bits(set);
        // Adding carries across the points left out; the stones that it swallows start again.
        let carried = (set | !points.bits()).wrapping_add(set & set.wrapping_neg()) & points.bits();
        let mut free = points.bits();
        set = carried;
        for _ in carried.count_ones()..size {
            set |= free & free.wrapping_neg();
            free &= free.wrapping_sub(1);
        }
        current
    })
    .take(count)
}

/// [`subsets`] of the lowest `points` points, as numbers. It is several times quicker.
#[inline(always)]
pub fn compact_subsets(points: u32, size: u32) -> impl ExactSizeIterator<Item = u32> {
    let mut next = (1_u32 << size) - 1;
    (0..binomial(points, size)).map(move |_| {
        let (set, carried) = (next, next + (next & next.wrapping_neg()));
        next = carried | ((set ^ carried) >> 2).wrapping_shr(set.trailing_zeros());
        set
    })
}

/// The least image of a set, and a symmetry that gives it.
#[inline]
pub fn least_image(symmetries: &Symmetries, set: PointSet) -> (PointSet, Symmetry) {
    let tagged = symmetries.images(set).into_iter().zip(0..).map(|(bits, index)| bits << 4 | index);
    let least = tagged.fold(u32::MAX, u32::min);
    (PointSet::from_bits(least >> 4), Symmetry::new(least as usize))
}

/// The sets of one size that are their own least image, in numeric order.
pub struct Rows {
    sets: Vec<PointSet>,
    /// For each 32 ranks, which are rows and how many rows come before.
    marks: Vec<(u32, u32)>,
}

impl Rows {
    /// Built on first use.
    #[inline]
    pub fn of(variant: Variant, size: u32) -> &'static Self {
        static ROWS: [[OnceLock<Rows>; MAX_POINTS + 1]; Variant::ALL.len()] =
            [const { [const { OnceLock::new() }; MAX_POINTS + 1] }; Variant::ALL.len()];
        ROWS[variant as usize][size as usize].get_or_init(|| Self::new(variant, size))
    }

    fn new(variant: Variant, size: u32) -> Self {
        let symmetries = Symmetries::of(variant);
        let (mut sets, mut marks) = (Vec::new(), Vec::new());
        for (rank, set) in subsets(variant.board().points(), size).enumerate() {
            if rank % 32 == 0 {
                marks.push((0, sets.len() as u32));
            }
            if least_image(symmetries, set).0 == set {
                marks[rank / 32].0 |= 1 << (rank % 32);
                sets.push(set);
            }
        }
        Self { sets, marks }
    }

    /// Each row's stones, in the order of the rows.
    pub fn sets(&self) -> &[PointSet] {
        &self.sets
    }

    /// The row of a set of this size that is its own least image.
    #[inline]
    pub fn row(&self, set: PointSet) -> usize {
        let rank = rank(set, PointSet::EMPTY);
        let (marks, before) = self.marks[rank as usize / 32];
        (before + (marks & ((1 << (rank % 32)) - 1)).count_ones()) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn subsets_come_in_the_order_of_their_ranks() {
        let taken = PointSet::from_bits(0b1000_0000_0110_0001_0000_0101);
        let free = Variant::Nine.board().points() - taken;
        for size in [0, 1, 4, 18] {
            let sets: Vec<PointSet> = subsets(free, size).collect();
            assert_eq!(sets.len(), binomial(18, size) as usize);
            let compact = compact_subsets(18, size).map(PointSet::from_bits);
            assert!(compact.eq(subsets(PointSet::from_bits((1 << 18) - 1), size)));
            for (place, &set) in sets.iter().enumerate() {
                assert!(free.contains_all(set) && set.len() == size);
                assert_eq!(rank(set, taken) as usize, place);
            }
        }
    }

    #[test]
    fn rows_are_the_sets_that_differ_under_symmetry() {
        for (size, count) in [(0, 1), (3, 158), (4, 757), (5, 2830)] {
            let rows = Rows::of(Variant::Nine, size);
            assert_eq!(rows.sets().len(), count);
            assert!(rows.sets().iter().enumerate().all(|(row, &set)| rows.row(set) == row));
        }
    }
}
