//! Which positions are shipped, and in which files.

use std::ops::Range;

use rules::{FEWEST_STONES, Position, Symmetries, Variant};

use super::index::{Rows, binomial, least_image};
use crate::Solved;
use crate::data::DataFile;

/// A larger subspace is cut into blocks of at most this many slots.
const BLOCK_SLOTS: u32 = 1 << 23;

/// The positions with the same numbers of stones. Each pair is the mover's, then the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Subspace {
    /// The rules.
    pub variant: Variant,
    /// The stones yet to be placed.
    pub hands: [u8; 2],
    /// The stones on the board.
    pub stones: [u8; 2],
}

/// Some rows of a subspace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// The subspace that it is cut from.
    pub subspace: Subspace,
    /// Its rows there.
    pub rows: Range<u32>,
}

/// What one file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// Where it is stored.
    pub file: DataFile,
    /// In the order in which they are stored.
    pub parts: Vec<Part>,
}

impl Subspace {
    /// The subspace that holds a position.
    #[inline]
    pub fn of(position: &Position) -> Self {
        Self {
            variant: position.variant(),
            hands: [position.own_hand(), position.other_hand()],
            stones: [position.own(), position.other()].map(|stones| stones.len() as u8),
        }
    }

    /// The ways to set the mover's stones, up to symmetry.
    pub fn rows(self) -> &'static Rows {
        Rows::of(self.variant, self.stones[0].into())
    }

    /// The ways to set the opponent's stones beside one row.
    #[inline]
    pub fn row_slots(self) -> u32 {
        let [mover, opponent] = self.stones.map(u32::from);
        binomial(self.variant.board().points().len() - mover, opponent)
    }

    /// Those of all its rows.
    pub fn slots(self) -> u64 {
        self.rows().sets().len() as u64 * u64::from(self.row_slots())
    }

    /// How many rows fit in a file.
    pub fn rows_per_part(self) -> u32 {
        BLOCK_SLOTS / self.row_slots()
    }

    /// Only the book lacks them.
    #[inline]
    pub fn has_distances(self) -> bool {
        self.hands == [0, 0] || Solved::of(self.variant).is_none()
    }

    /// The subspaces that one turn can lead to.
    pub fn successors(self) -> impl Iterator<Item = Self> {
        let (Self { variant, hands, stones }, placed) = (self, u8::from(self.hands[0] > 0));
        let mover = stones[0] + placed;
        let captures = 0..=u8::from(stones[1] > 0 && u32::from(mover) >= FEWEST_STONES);
        captures.map(move |captured| Self {
            variant,
            hands: [hands[1], hands[0] - placed],
            stones: [stones[1] - captured, mover],
        })
    }

    fn parts(self) -> impl Iterator<Item = Part> {
        let (rows, step) = (self.rows().sets().len() as u32, self.rows_per_part());
        let part = move |first| Part { subspace: self, rows: first..rows.min(first + step) };
        (0..rows).step_by(step as usize).map(part)
    }

    /// Whether it gets files of its own.
    fn is_large(self) -> bool {
        match Solved::of(self.variant) {
            Some(game) if self.hands == [0, 0] => self.stones[1] >= game.large_endings,
            _ => self.parts().nth(1).is_some(),
        }
    }
}

impl Part {
    /// Whether a position lies in one of its rows.
    pub fn holds(&self, position: &Position) -> bool {
        let mover = || least_image(Symmetries::of(position.variant()), position.own()).0;
        self.subspace == Subspace::of(position)
            && self.rows.contains(&(self.subspace.rows().row(mover()) as u32))
    }

    /// The number of its positions.
    pub fn slots(&self) -> u32 {
        self.rows.len() as u32 * self.subspace.row_slots()
    }
}

/// Every file of a variant's tables.
pub fn blocks(variant: Variant) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    for (subspace, group) in subspaces(variant) {
        let [mover, opponent] = subspace.stones;
        for (index, part) in subspace.parts().enumerate() {
            // Small subspaces that play needs together share a file.
            let file = DataFile::new(if subspace.is_large() {
                format!("tables/{variant}/{group}-{mover}v{opponent}-{index:02}.bin")
            } else {
                format!("tables/{variant}/{group}.bin")
            });
            match blocks.iter_mut().find(|block| block.file == file) {
                Some(block) => block.parts.push(part),
                None => blocks.push(Block { file, parts: vec![part] }),
            }
        }
    }
    blocks
}

/// The shipped subspaces, each with the name of its group.
fn subspaces(variant: Variant) -> Vec<(Subspace, String)> {
    let (all, mut found) = (variant.rules().stones, Vec::new());
    let mut add = |hands: [u8; 2], most: u8, group: &dyn Fn([u8; 2]) -> String| {
        let [movers, opponents] = hands.map(|h| (FEWEST_STONES as u8).saturating_sub(h)..=most - h);
        for stones in movers.flat_map(|mover| opponents.clone().map(move |other| [mover, other])) {
            found.push((Subspace { variant, hands, stones }, group(stones)));
        }
    };
    match (variant, Solved::of(variant)) {
        (_, Some(Solved { ending_stones, book_turns, .. })) => {
            add([0, 0], ending_stones, &|[a, b]| format!("ending{}", a.max(b)));
            for turns in 0..=book_turns {
                let hands = [all - turns / 2, all - turns.div_ceil(2)];
                add(hands, all, &|_| format!("book{:02}", turns.max(7)));
            }
        }
        (Variant::Six, _) => {
            for (mover, other) in (0..=all).flat_map(|a| (0..=all).map(move |b| (a, b))) {
                // Only the editor gives other hands than these.
                let is_usual = mover == other || mover == other + 1;
                let group = if is_usual { "game" } else { "edited" };
                add([mover, other], all, &|_| group.to_owned());
            }
        }
        _ => {}
    }
    found
}
