//! The shipped tables of exact values. `docs/internals/formats.md` has their format.
//!
//! [`Tables`] reads no file itself: it says which it wants, and is given their bytes.

pub mod index;
pub mod losses;
pub mod plan;
mod tiny;

use std::collections::BTreeSet;

use arrayvec::ArrayVec;
use rules::{MAX_TURNS, PointSet, Position, Rules, Symmetries, Symmetry, Value, Variant, Verdict};

use self::index::{Rows, least_image, rank};
use self::losses::Losses;
use self::plan::{Block, Part, Subspace};
use crate::data::{DataError, DataFile};

/// The blocks that have been supplied so far, of any variants.
#[derive(Default)]
pub struct Tables {
    variants: [Option<VariantTables>; Variant::ALL.len()],
}

/// The tables of one variant.
struct VariantTables {
    /// With whether each has been supplied.
    blocks: Vec<(Block, bool)>,
    /// By [`place`].
    subspaces: Vec<Option<Box<Stored>>>,
}

struct Stored {
    rows: &'static Rows,
    row_slots: u32,
    rows_per_part: u32,
    parts: Vec<Option<Losses>>,
}

/// All the positions in which the mover's stones are the same.
struct Row<'a> {
    losses: &'a Losses,
    first_slot: u32,
    symmetries: &'static Symmetries,
    symmetry: Symmetry,
    mover: PointSet,
}

#[inline]
fn place(Subspace { hands, stones, .. }: Subspace) -> usize {
    [hands, stones].as_flattened().iter().fold(0, |place, &n| place * 13 + usize::from(n))
}

impl Tables {
    /// Every file of a variant.
    pub fn files(variant: Variant) -> Vec<DataFile> {
        plan::blocks(variant).into_iter().map(|block| block.file).collect()
    }

    /// The files, not yet supplied, that give the value of each turn of this position. If the
    /// position lies beyond the tables, those that a search from it meets first.
    pub fn wanted(&mut self, position: &Position) -> Vec<DataFile> {
        let mut near = vec![Subspace::of(position)];
        for _ in 0..2 {
            near.extend(near.clone().into_iter().flat_map(Subspace::successors));
        }
        self.lacking(position.rules(), |part| near.contains(&part.subspace))
    }

    /// [`Self::wanted`] for some positions, the most needed first: the files that give their values
    /// and then, for a single position, those of its turns. The rest are only for one who `searches`.
    pub(crate) fn wanted_in_order(
        &mut self,
        positions: &[Position],
        searches: bool,
    ) -> Vec<DataFile> {
        let results = |from: &Position| -> Vec<Position> {
            from.turns().into_iter().map(|turn| from.after(turn)).collect()
        };
        let (mut positions, mut files) = (positions.to_vec(), Vec::new());
        // Fewer stones make smaller files, which come sooner.
        positions.sort_by_cached_key(|position| position.own().len() + position.other().len());
        for position in &positions {
            files.extend(self.holding(&[*position]));
            files.extend(self.holding(&results(position)));
        }
        if let [only] = &positions[..] {
            let replies: Vec<Position> = results(only).iter().flat_map(results).collect();
            files.extend(self.holding(&replies));
        }
        files.extend(
            positions.iter().filter(|_| searches).flat_map(|position| self.wanted(position)),
        );
        let mut listed = BTreeSet::new();
        files.retain(|file| listed.insert(file.clone()));
        files
    }

    /// The files, not yet supplied, that tell whether each of these positions is lost.
    pub fn holding(&mut self, positions: &[Position]) -> Vec<DataFile> {
        let Some(first) = positions.first() else { return Vec::new() };
        self.lacking(first.rules(), |part| positions.iter().any(|position| part.holds(position)))
    }

    fn lacking(&mut self, rules: Rules, is_wanted: impl Fn(&Part) -> bool) -> Vec<DataFile> {
        let blocks = self.of_variant(rules.variant()).blocks.iter().filter(|_| rules.is_plain());
        let blocks =
            blocks.filter(|(block, supplied)| !supplied && block.parts.iter().any(&is_wanted));
        blocks.map(|(block, _)| block.file.clone()).collect()
    }

    /// Takes in one of the files that [`Self::wanted`] or [`Self::files`] names.
    pub fn supply(&mut self, file: &DataFile, bytes: &[u8]) -> Result<(), DataError> {
        let variant = file.path().split('/').nth(1).and_then(|id| id.parse().ok());
        let VariantTables { blocks, subspaces } =
            self.of_variant(variant.ok_or(DataError::Foreign)?);
        let found = blocks.iter_mut().find(|(block, _)| block.file == *file);
        let (block, supplied) = found.ok_or(DataError::Foreign)?;
        for (part, losses) in block.parts.iter().zip(Losses::decode(block, bytes)?) {
            let subspace = part.subspace;
            if subspaces.len() <= place(subspace) {
                subspaces.resize_with(place(subspace) + 1, || None);
            }
            let stored = subspaces[place(subspace)].get_or_insert_with(|| Stored::new(subspace));
            stored.parts[(part.rows.start / stored.rows_per_part) as usize] = Some(losses);
        }
        *supplied = true;
        Ok(())
    }

    /// Whether [`Self::probe`] may know this position. It costs a few instructions.
    #[inline]
    pub fn may_know(&self, position: &Position) -> bool {
        position.is_plain() && (tiny::covers(position.variant()) || self.stored(position).is_some())
    }

    /// The exact value, if the blocks at hand give it. Only the book's values lack a distance.
    pub fn probe(&self, position: &Position) -> Option<Value> {
        if let Some(value) = position.final_value() {
            return Some(value);
        } else if !position.is_plain() {
            return None;
        } else if tiny::covers(position.variant()) {
            return tiny::value(position);
        }
        if let Some(loss) = self.row(position)?.loss(position.other()) {
            return Some(loss);
        }
        let (mut best, mut is_complete) = (Value::Draw, true);
        let mut note = |loss: Option<Value>| {
            let win = loss.map_or(Value::Draw, Value::before_turn);
            best = std::cmp::max_by_key(best, win, |value| value.preference());
        };
        // Turns without a capture all lead into one row. Looking them up together, after the
        // others, lets the cache misses overlap.
        let (mut quiet, mut quiet_result) = (ArrayVec::<PointSet, MAX_TURNS>::new(), None);
        position.for_each_turn(|turn| {
            let after = position.after(turn);
            if !turn.has_capture() {
                quiet.push(after.other());
                quiet_result = Some(after);
            } else if after.is_decided_by_stones() {
                note(after.final_value());
            } else {
                let row = self.row(&after);
                is_complete &= row.is_some();
                note(row.and_then(|row| row.loss(after.other())));
            }
        });
        match quiet_result.map(|after| self.row(&after)) {
            Some(Some(row)) => row.for_each_loss(&quiet, |loss| note(Some(loss))),
            Some(None) => is_complete = false,
            None => {}
        }
        // A missing block might hold a shorter win.
        (is_complete || best == Verdict::Win.into()).then_some(best)
    }

    /// Whether a game that goes on is lost, if a block at hand says. That takes fewer than its value.
    pub(crate) fn is_lost(&self, position: &Position) -> Option<bool> {
        let row = position.is_plain().then(|| self.row(position))??;
        Some(row.loss(position.other()).is_some())
    }

    fn of_variant(&mut self, variant: Variant) -> &mut VariantTables {
        self.variants[variant as usize].get_or_insert_with(|| VariantTables {
            blocks: plan::blocks(variant).into_iter().map(|block| (block, false)).collect(),
            subspaces: Vec::new(),
        })
    }

    #[inline]
    fn stored(&self, position: &Position) -> Option<&Stored> {
        let tables = self.variants[position.variant() as usize].as_ref()?;
        tables.subspaces.get(place(Subspace::of(position)))?.as_deref()
    }

    #[inline]
    fn row(&self, position: &Position) -> Option<Row<'_>> {
        let (stored, symmetries) = (self.stored(position)?, Symmetries::of(position.variant()));
        let (mover, symmetry) = least_image(symmetries, position.own());
        let row = stored.rows.row(mover) as u32;
        let losses = stored.parts[(row / stored.rows_per_part) as usize].as_ref()?;
        let first_slot = row % stored.rows_per_part * stored.row_slots;
        Some(Row { losses, first_slot, symmetries, symmetry, mover })
    }
}

impl Stored {
    fn new(subspace: Subspace) -> Box<Self> {
        let (rows, rows_per_part) = (subspace.rows(), subspace.rows_per_part());
        let parts = rows.sets().chunks(rows_per_part as usize).map(|_| None).collect();
        Box::new(Self { rows, row_slots: subspace.row_slots(), rows_per_part, parts })
    }
}

impl Row<'_> {
    #[inline]
    fn slot(&self, other: PointSet) -> u32 {
        self.first_slot + rank(self.symmetries.set(self.symmetry, other), self.mover)
    }

    /// The value against these opposing stones, if it is a loss.
    #[inline]
    fn loss(&self, other: PointSet) -> Option<Value> {
        let slot = self.slot(other);
        self.losses.contains(slot).then(|| Value::Loss(self.losses.distance(slot)))
    }

    #[inline]
    fn for_each_loss(&self, others: &[PointSet], mut visit: impl FnMut(Value)) {
        let mut slots = ArrayVec::<u32, MAX_TURNS>::new();
        others.iter().for_each(|&other| slots.push(self.slot(other)));
        for &slot in slots.iter().filter(|&&slot| self.losses.contains(slot)) {
            visit(Value::Loss(self.losses.distance(slot)));
        }
    }
}
