//! A player that can be proved not to lose: an instinct, its exceptions, and a refuge.
//!
//! It uses no float, clock or history, and sees every position in its canonical image, so
//! `morris prove` can walk all that it may ever meet. Any change here voids that proof.

pub mod format;
pub mod instinct;
pub mod numbering;
pub mod refuge;

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use rules::{Position, Symmetries, Turn, Variant};

use self::format::{LARGEST_LIST, Piece, PieceEntry, Root};
use self::instinct::Instinct;
use self::numbering::Numbering;
use self::refuge::Refuge;
use crate::data::{self, DataError, DataFile};
use crate::evaluator::Net;

/// The first turn of White, and of Black, is one of this many that are not images of each other.
const OPENINGS: [usize; 2] = [3, 4];
/// No pair of hands has more positions.
const STAGE_BITS: u32 = 34;

/// Turns of a canonical position.
pub type Choices = ArrayVec<Turn, { OPENINGS[1] }>;

pub struct Policy {
    variant: Variant,
    instinct: Instinct,
    refuge: Refuge,
    pieces: Vec<(PieceEntry, Option<Piece>)>,
    /// By the sum of the hands.
    numberings: Vec<OnceLock<Numbering>>,
}

impl Policy {
    /// A policy with no exceptions.
    pub fn new(variant: Variant, instinct: Instinct, refuge: Refuge) -> Self {
        let numberings = (0..=2 * variant.rules().stones).map(|_| OnceLock::new()).collect();
        Self { variant, instinct, refuge, pieces: Vec::new(), numberings }
    }

    /// Reads [`format::root_file`]. The pieces are supplied as games need them.
    pub fn read(variant: Variant, bytes: &[u8]) -> Result<Self, DataError> {
        let root = Root::read(variant, bytes)?;
        let net = Net::from_contents(variant, &root.weights)?;
        let favours = data::inflate(&root.favours, LARGEST_LIST).ok_or(DataError::Contents)?;
        let lost = format::unpack_keys(&root.refuge_losses).ok_or(DataError::Contents)?;
        let refuge = Refuge::new(variant, root.refuge_stones, lost);
        let pieces = root.pieces.into_iter().map(|entry| (entry, None)).collect();
        Ok(Self { pieces, ..Self::new(variant, Instinct::new(variant, net, &favours), refuge) })
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn refuge(&self) -> &Refuge {
        &self.refuge
    }

    pub fn instinct(&self) -> &Instinct {
        &self.instinct
    }

    /// Every piece.
    pub fn files(&self) -> Vec<DataFile> {
        (0..self.pieces.len()).map(|index| format::piece_file(self.variant, index)).collect()
    }

    /// The piece that a position needs, unless it needs none or has it.
    pub fn wanted(&self, position: &Position) -> Option<DataFile> {
        let index = self.piece_for(position).filter(|&index| self.pieces[index].1.is_none())?;
        Some(format::piece_file(self.variant, index))
    }

    /// If it holds more than `most` pieces, drops and returns those that no position here needs.
    pub fn make_room(&mut self, most: usize, positions: &[Position]) -> Vec<DataFile> {
        let mut held: Vec<_> =
            (0..self.pieces.len()).filter(|&i| self.pieces[i].1.is_some()).collect();
        if held.len() <= most {
            return Vec::new();
        }
        let needed: Vec<_> =
            positions.iter().filter_map(|position| self.piece_for(position)).collect();
        held.retain(|index| !needed.contains(index));
        held.iter().for_each(|&index| self.pieces[index].1 = None);
        held.into_iter().map(|index| format::piece_file(self.variant, index)).collect()
    }

    pub fn supply(&mut self, file: &DataFile, bytes: &[u8]) -> Result<(), DataError> {
        let name = file.path().rsplit('/').next().and_then(|name| name.strip_suffix(".bin"));
        let index = name.and_then(|name| name.parse().ok());
        let index = index.filter(|&index| format::piece_file(self.variant, index) == *file);
        let place = index.and_then(|index| self.pieces.get_mut(index));
        let (entry, piece) = place.ok_or(DataError::Foreign)?;
        *piece = Some(Piece::decode(entry, file.unseal(bytes)?)?);
        Ok(())
    }

    /// Every turn that it may play: those that hold in the refuge, and outside its shelter those
    /// whose result is an image of one of [`Self::choices`]. `None` if a piece is lacking.
    pub fn turns(&self, position: &Position) -> Option<Vec<Turn>> {
        let canonical = |position: &Position| self.symmetries().canonical(position).0;
        let image = canonical(position);
        let choices =
            if self.refuge.shelters(position) { Choices::new() } else { self.choices(&image)? };
        let is_allowed = |&turn: &Turn| {
            let result = position.after(turn);
            self.refuge.holds(&result)
                || choices
                    .iter()
                    .any(|&choice| canonical(&image.after(choice)) == canonical(&result))
        };
        Some(position.turns().into_iter().filter(is_allowed).collect())
    }

    /// The turns of a canonical position that the refuge does not shelter. `None` if a piece is
    /// lacking, or no game has its hands.
    #[inline]
    pub fn choices(&self, position: &Position) -> Option<Choices> {
        let key = self.key(position)?;
        if let Some(index) = self.piece_of(key) {
            let (entry, piece) = &self.pieces[index];
            let piece = piece.as_ref()?;
            if let Ok(found) = piece.offsets.binary_search(&((key - entry.first_key) as u32)) {
                let turn =
                    *self.instinct.ranking(position).get(usize::from(piece.places[found]))?;
                return Some([turn].into_iter().collect());
            }
        }
        Some(self.unaided_choices(position))
    }

    /// The turns of a canonical position that has no exception.
    #[inline]
    pub fn unaided_choices(&self, position: &Position) -> Choices {
        if position.own_hand() < self.variant.rules().stones {
            return self.instinct.favourite(position).into_iter().collect();
        }
        let result = |&turn: &Turn| self.symmetries().canonical(&position.after(turn)).0;
        let (mut choices, most) =
            (Choices::new(), OPENINGS[usize::from(!position.other().is_empty())]);
        for turn in self.instinct.ranking(position) {
            if choices.len() < most && !choices.iter().any(|chosen| result(chosen) == result(&turn))
            {
                choices.push(turn);
            }
        }
        choices
    }

    /// Where a canonical position comes among the exceptions, if a game can have it in play.
    #[inline]
    pub fn key(&self, position: &Position) -> Option<u64> {
        let hands = [position.own_hand(), position.other_hand()];
        let is_usual = hands[0] == hands[1] || hands[0] == hands[1] + 1;
        if !is_usual || position.variant() != self.variant || position.is_decided_by_stones() {
            return None;
        }
        let stage = usize::from(hands[0] + hands[1]);
        let numbering = self.numberings[stage].get_or_init(|| Numbering::new(self.variant, hands));
        let number = numbering.number_of_canonical([position.own(), position.other()]);
        Some((stage as u64) << STAGE_BITS | number)
    }

    fn piece_for(&self, position: &Position) -> Option<usize> {
        let key = self.key(&self.symmetries().canonical(position).0)?;
        self.piece_of(key).filter(|_| !self.refuge.shelters(position))
    }

    #[inline]
    fn piece_of(&self, key: u64) -> Option<usize> {
        let index = self.pieces.partition_point(|(entry, _)| entry.last_key < key);
        self.pieces.get(index).filter(|(entry, _)| entry.first_key <= key).map(|_| index)
    }

    fn symmetries(&self) -> &'static Symmetries {
        Symmetries::of(self.variant)
    }
}
