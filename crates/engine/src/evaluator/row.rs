//! The net on many positions that differ only in where the opponent's stones are.
//!
//! The rows of two lines are added up beforehand, for each way to put those stones on them. That
//! leaves about half as many rows to add, and one look-up to find them.

use rules::{Point, PointSet, Position};

use super::{BLOCKS, Block, Head, Lanes, Net, add_row, positive_parts};

/// The pairs of lines on the board without diagonals, and on that with them.
const GROUPS: [usize; 2] = [8, 10];
/// One for each point of two lines.
const WAY_BITS: usize = 6;
const WAYS: usize = 1 << WAY_BITS;

pub struct RowNet<'a> {
    head: &'a Head,
    sums: Vec<[[Block; BLOCKS]; WAYS]>,
    /// For each byte of the opponent's set, its share of each group's way.
    ways: [[u64; 256]; 3],
}

impl<'a> RowNet<'a> {
    /// For positions with the mover's stones and the counts of `like`.
    #[inline(always)]
    pub fn new<L: Lanes>(net: &'a Net, like: &Position) -> Self {
        let (features, mills) = (net.lines.features(like), like.board().mills());
        let (mut sums, mut by_point) =
            (vec![[[Block::default(); BLOCKS]; WAYS]; mills.len() / 2], [0; 24]);
        for (group, (sums, pair)) in sums.iter_mut().zip(mills.chunks(2)).enumerate() {
            for (point, place) in pair.iter().flat_map(|mill| mill.iter()).zip(WAY_BITS * group..) {
                by_point[point.index()] |= 1 << place;
            }
            let rows: [[usize; 8]; 2] = std::array::from_fn(|half| {
                std::array::from_fn(|way| {
                    let is_taken = |&(place, _): &(usize, Point)| way >> place & 1 == 1;
                    let other = pair[half].iter().enumerate().filter(is_taken).map(|(_, it)| it);
                    features.row_with((2 * group + half, pair[half]), [like.own(), other.collect()])
                })
            });
            let mut start = [L::zeroed(); BLOCKS];
            for row in features.counted_rows().into_iter().filter(|_| group == 0) {
                add_row(&mut start, &net.rows[row]);
            }
            for (way, sum) in sums.iter_mut().enumerate() {
                let mut lanes = start;
                add_row(&mut lanes, &net.rows[rows[0][way % 8]]);
                add_row(&mut lanes, &net.rows[rows[1][way / 8]]);
                *sum = bytemuck::cast(lanes);
            }
        }
        Self { head: &net.heads[features.head], sums, ways: by_bytes(by_point) }
    }

    /// What [`Net::output`] gives with these opposing stones.
    #[inline(always)]
    pub fn output<L: Lanes>(&self, other: PointSet) -> i32 {
        let ways = look_up(&self.ways, other.bits());
        let row = |group: usize| &self.sums[group][(ways >> (WAY_BITS * group)) as usize % WAYS];
        let mut sums = [L::zeroed(); BLOCKS];
        // Loops of fixed lengths unroll.
        for group in 0..GROUPS[0] {
            add_row(&mut sums, row(group));
        }
        if self.sums.len() == GROUPS[1] {
            for group in GROUPS[0]..GROUPS[1] {
                add_row(&mut sums, row(group));
            }
        }
        self.head.output(&positive_parts(sums))
    }
}

/// For each byte of a set, the union of what its members stand for.
pub fn by_bytes(members: [u64; 24]) -> [[u64; 256]; 3] {
    let mut tables = [[0; 256]; 3];
    for (table, members) in tables.iter_mut().zip(members.chunks(8)) {
        for byte in 1..256_usize {
            table[byte] = table[byte & (byte - 1)] | members[byte.trailing_zeros() as usize];
        }
    }
    tables
}

#[inline(always)]
pub fn look_up(tables: &[[u64; 256]; 3], set: u32) -> u64 {
    let [low, middle, high, _] = set.to_le_bytes().map(usize::from);
    tables[0][low] | tables[1][middle] | tables[2][high]
}

#[cfg(test)]
mod tests {
    use super::super::lanes::Plain;
    use super::*;
    use crate::tables::index::subsets;
    use rules::Variant;

    #[test]
    fn it_gives_the_outputs_of_the_net() {
        let mut random = fastrand::Rng::with_seed(1);
        let weights: Vec<i16> = (0..Net::WEIGHTS).map(|_| random.i16(-200..=200)).collect();
        let mover = PointSet::from_bits(0x12_4a93);
        for (variant, hands) in
            [(Variant::Nine, [0, 0]), (Variant::Nine, [0, 2]), (Variant::Twelve, [2, 2])]
        {
            let net = Net::from_weights(variant, &weights).unwrap();
            let others = subsets(variant.board().points() - mover, 5);
            let positions: Vec<_> = others
                .map(|it| Position::from_mover(variant, [mover, it], hands).unwrap())
                .collect();
            let row = RowNet::new::<Plain>(&net, &positions[7]);
            assert!(positions.iter().all(|it| row.output::<Plain>(it.other()) == net.output(it)));
        }
    }
}
