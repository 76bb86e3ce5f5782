//! What the slots of a row so far say about the next one.
//!
//! Sets of the opponent are numbers here, with a bit for each point that the row leaves free.

use rules::MAX_POINTS;

use super::mixer::{Chances, INPUTS, Listener, Units};
use crate::evaluator::{Lanes, ONE};
use crate::tables::plan::Subspace;

/// The evaluator's view of a slot, in quarters of its output: from 1, lost, to 127.
#[derive(Clone, Copy)]
pub struct Level(u8);

/// From here on the mover hardly ever loses. That is a third of the slots, which get a short cut.
const SAFE_LEVEL: u8 = 86;
/// How two levels compare, or that one is missing.
const GAPS: usize = 13;
const MOST_SURPRISE: i32 = 30;
// Where each kind of input begins. The subspaces come first.
const LEVEL: usize = 8 * 7 * 7;
const GAP: usize = LEVEL + 128;
const COUNTS: usize = GAP + GAPS * GAPS;
const SURPRISE: usize = COUNTS + 256;
const _: () = assert!(SURPRISE + 2 * (MOST_SURPRISE as usize) < INPUTS);

/// By one mark less another, plus 256. A missing mark is 0, which falls in the first half.
static GAP_OF_MARKS: [u8; 512] = {
    let (mut table, mut at) = ([0; 512], 129_usize);
    while at < table.len() {
        let size = match at.abs_diff(256) {
            0..2 => 0,
            2..5 => 1,
            5..9 => 2,
            9..15 => 3,
            15..24 => 4,
            _ => 5,
        };
        table[at] = if at < 256 { 6 - size } else { 7 + size };
        at += 1;
    }
    table
};

impl Level {
    #[inline(always)]
    pub fn of(output: i32) -> Self {
        Self(((output >> (ONE * ONE / 4).ilog2()).clamp(-63, 63) + 64) as u8)
    }

    /// For a slot that is lost and for one that is not: over 128, and the higher the less expected.
    #[inline(always)]
    fn marks(self) -> [u8; 2] {
        [self.0 | 128, self.0.wrapping_neg()]
    }
}

/// What is known of the slots that have some set of opposing stones and one stone more.
#[derive(Clone, Copy, Default)]
#[repr(C, align(4))]
struct Record {
    /// The highest of those that were lost, and of the others.
    marks: [u8; 2],
    /// From the lowest bit: four bits count the others, four the lost ones, and eight hold the sum
    /// of their errors in 32nds. A rare overflow only makes the guess worse.
    tally: u16,
}

pub struct Evidence {
    subspace: usize,
    /// By set.
    records: Vec<Record>,
    /// What the safe slots of this row have added to their own odds, in 256ths.
    drift: i32,
    chances: &'static Chances,
}

impl Evidence {
    pub fn new(Subspace { hands, stones, .. }: Subspace, free_points: u32) -> Self {
        let [mover, other] = stones.map(|count| usize::from(count.clamp(3, 9) - 3));
        let subspace = (usize::from(hands[0] + hands[1]) % 8 * 7 + mover) * 7 + other;
        let records = vec![Record::default(); 1 << free_points];
        Self { subspace, records, drift: 0, chances: Chances::table() }
    }

    /// Works out the chance that a slot is lost, has `reveal` say whether it is, and notes that.
    /// `stones` is the size of its set.
    #[inline(always)]
    pub fn take<L: Lanes>(
        &mut self,
        stones: usize,
        (set, level): (u32, Level),
        listener: &mut impl Listener,
        reveal: impl FnOnce(u16) -> bool,
    ) {
        let mut units = Units::<L>::new();
        units.add(listener, self.subspace);
        units.add(listener, LEVEL + usize::from(level.0));
        let (is_safe, marks) = (level.0 >= SAFE_LEVEL, level.marks());
        let smaller = &mut [0; MAX_POINTS / 2][..stones];
        if !is_safe {
            let (mut rest, mut surprise) = (set, 0);
            for smaller in &mut *smaller {
                *smaller = (set ^ rest & rest.wrapping_neg()) as usize;
                rest &= rest.wrapping_sub(1);
                let record = self.records[*smaller];
                let gap = |at: usize| {
                    GAP_OF_MARKS[256 + usize::from(record.marks[at]) - usize::from(marks[at])]
                };
                units.add(listener, GAP + usize::from(gap(0)) * GAPS + usize::from(gap(1)));
                units.add(listener, COUNTS + usize::from(record.tally as u8));
                surprise += i32::from(record.tally.cast_signed() >> 8);
            }
            let quarters = (surprise >> 3).clamp(-MOST_SURPRISE, MOST_SURPRISE);
            units.add(listener, SURPRISE + (quarters + MOST_SURPRISE) as usize);
        }
        let chance =
            self.chances.of(units.odds().wrapping_add(i32::from(is_safe) * (self.drift >> 8)));
        let is_lost = reveal(chance);
        let error = (i32::from(is_lost) << 16) - i32::from(chance);
        listener.hear_outcome(units.values(), error);
        if is_safe {
            self.drift = self.drift.wrapping_add(error / 5);
            return;
        }
        let (marks, count) = if is_lost { ([marks[0], 0], 16) } else { ([0, marks[1]], 1) };
        let tally = (((error + 1024) >> 11 << 8) + count) as u16;
        for &smaller in &*smaller {
            let record = &mut self.records[smaller];
            record.marks = [record.marks[0].max(marks[0]), record.marks[1].max(marks[1])];
            record.tally = record.tally.wrapping_add(tally);
        }
    }
}
