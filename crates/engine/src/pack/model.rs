//! Coding one row: for each of its slots in turn, whether the mover loses.

use rules::{PointSet, Position, Variant};

use super::coder::Decoder;
use super::coverage::Admission;
use super::evidence::{Evidence, Level};
use super::mixer::{Listener, Mixer};
use crate::evaluator::{Baseline, Lanes, Net, RowNet, by_bytes, look_up};
use crate::tables::index::compact_subsets;
use crate::tables::plan::Subspace;

/// The positions of a subspace in which the mover has these stones, a least image. Its slots are
/// the opponent's sets by rank, and its bits have one for each.
#[derive(Clone, Copy)]
pub struct Row {
    pub subspace: Subspace,
    pub mover: PointSet,
}

/// A slot that is coded.
struct Slot {
    rank: u32,
    set: u32,
    level: Level,
}

/// A row with the evaluator's view of its slots, which is over half the work of coding it.
pub struct Rated {
    row: Row,
    slots: Vec<Slot>,
}

#[derive(Clone, Copy)]
pub struct Model<'a> {
    pub net: &'a Net,
    pub mixer: &'a Mixer,
}

impl Row {
    fn free(self) -> PointSet {
        self.subspace.variant.board().points() - self.mover
    }

    /// Visits the slots that a game may have: the rank, the set over the free points and the stones.
    #[inline(always)]
    pub fn for_each_admitted(self, mut visit: impl FnMut(u32, u32, PointSet)) {
        let Some(admission) = Admission::new(self.subspace, self.mover) else { return };
        let mut points = self.free().iter().map(|point| point.set().bits().into());
        let stones = by_bytes([(); _].map(|()| points.next().unwrap_or(0)));
        for (set, rank) in
            compact_subsets(self.free().len(), self.subspace.stones[1].into()).zip(0..)
        {
            let other = PointSet::from_bits(look_up(&stones, set) as u32);
            if admission.admits(other) {
                visit(rank, set, other);
            }
        }
    }

    /// Whether two rows of bits agree in every slot that is coded.
    pub fn agree(self, first: &[u64], second: &[u64]) -> bool {
        if first == second {
            return true;
        }
        let mut agree = true;
        self.for_each_admitted(|rank, _, _| agree &= bit(first, rank) == bit(second, rank));
        agree
    }

    /// The evaluator goes first, by itself, since there no slot waits for another.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn rated(self, net: &Net) -> Rated {
        let rated = |slots: Option<_>| Rated { row: self, slots: slots.unwrap_or_default() };
        #[cfg(target_arch = "x86_64")]
        if crate::processor::is_modern() {
            return rated(crate::processor::tuned(
                #[inline(always)]
                || self.slots::<crate::evaluator::Avx2>(net),
            ));
        }
        rated(self.slots::<Baseline>(net))
    }

    #[inline(always)]
    fn slots<L: Lanes>(self, net: &Net) -> Option<Vec<Slot>> {
        Admission::new(self.subspace, self.mover)?;
        let lowest = self.free().iter().take(self.subspace.stones[1].into()).collect();
        let Subspace { variant, hands, .. } = self.subspace;
        let like = Position::from_mover(variant, [self.mover, lowest], hands).ok()?;
        let net = RowNet::new::<L>(net, &like);
        let mut slots = Vec::with_capacity(self.subspace.row_slots() as usize);
        self.for_each_admitted(
            #[inline(always)]
            |rank, set, other| {
                slots.push(Slot { rank, set, level: Level::of(net.output::<L>(other)) })
            },
        );
        Some(slots)
    }
}

impl Rated {
    /// `reveal` is given each slot's rank and its chance of being lost, and says whether it is.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn walk(&self, listener: impl Listener, reveal: impl FnMut(u32, u16) -> bool) {
        if self.slots.is_empty() {
            return;
        }
        #[cfg(target_arch = "x86_64")]
        if crate::processor::is_modern() {
            return crate::processor::tuned(
                #[inline(always)]
                || self.walk_with::<crate::evaluator::Avx2>(listener, reveal),
            );
        }
        self.walk_with::<Baseline>(listener, reveal);
    }

    #[inline(always)]
    fn walk_with<L: Lanes>(
        &self,
        mut listener: impl Listener,
        mut reveal: impl FnMut(u32, u16) -> bool,
    ) {
        let mut evidence = Evidence::new(self.row.subspace, self.row.free().len());
        macro_rules! take_all {
            ($stones:expr) => {
                for &Slot { rank, set, level } in &self.slots {
                    let reveal = |chance| reveal(rank, chance);
                    evidence.take::<L>($stones, (set, level), &mut listener, reveal);
                }
            };
        }
        // Loops of fixed lengths unroll, and most slots have one of these.
        match self.row.subspace.stones[1] {
            6 => take_all!(6),
            7 => take_all!(7),
            8 => take_all!(8),
            9 => take_all!(9),
            stones => take_all!(stones.into()),
        }
    }

    /// Has a trainer learn from this row.
    pub fn teach(&self, trainer: &mut super::Trainer, bits: &[u64]) {
        self.walk(trainer, |rank, _| bit(bits, rank));
    }

    pub fn encode(&self, mixer: &Mixer, bits: &[u64]) -> Vec<u8> {
        let mut encoder = super::coder::Encoder::new();
        self.walk(mixer, |rank, chance| {
            encoder.put(bit(bits, rank), chance);
            bit(bits, rank)
        });
        encoder.finish()
    }

    /// Any bytes give some bits.
    pub fn decode(&self, mixer: &Mixer, bytes: &[u8]) -> Vec<u64> {
        let mut bits = vec![0; self.row.subspace.row_slots().div_ceil(64) as usize];
        let mut decoder = Decoder::new(bytes);
        self.walk(mixer, |rank, chance| {
            let is_lost = decoder.take(chance);
            bits[rank as usize / 64] |= u64::from(is_lost) << (rank % 64);
            is_lost
        });
        bits
    }
}

impl Model<'_> {
    pub fn decode(self, row: Row, bytes: &[u8]) -> Vec<u64> {
        row.rated(self.net).decode(self.mixer, bytes)
    }

    /// A checksum of its chances in some rows. Two models that differ in the evaluator, the mixer or
    /// the code will hardly share it.
    pub fn fingerprint(self, variant: Variant) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        for (hands, mover, others) in
            [([0, 0], 0x12_4a93, 7), ([2, 1], 0x41_2943, 7), ([3, 3], 0x20_4453, 5)]
        {
            let mover = PointSet::from_bits(mover);
            let subspace = Subspace { variant, hands, stones: [mover.len() as u8, others] };
            Row { subspace, mover }.rated(self.net).walk(self.mixer, |rank, chance| {
                hasher.update(&chance.to_le_bytes());
                rank % 7 == 0
            });
        }
        hasher.finalize()
    }
}

#[inline(always)]
fn bit(bits: &[u64], rank: u32) -> bool {
    bits[rank as usize / 64] >> (rank % 64) & 1 == 1
}
