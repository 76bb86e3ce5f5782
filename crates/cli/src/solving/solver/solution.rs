//! Looking up positions in a finished solution.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use engine::tables::index::{compact_subsets, least_image, subsets};
use engine::tables::plan::Subspace;
use rules::{PointSet, Position, Symmetries, Turn, Value, Verdict};

use super::packed::Layout;
use super::scope::{Hands, Kind, Scope, Stage};
use super::sealed::{Folder, Sealed};
use super::truth::spread;

pub(super) const COUNTS_FILE: &str = "counts";
const MAX_HAND: usize = 16;

/// The output of `morris solve`, mapped into memory. Threads may share it.
///
/// A lookup fails for a position outside the solution, or where a checksum does.
pub struct Solution {
    folder: Folder,
    symmetries: &'static Symmetries,
    stages: Vec<Option<StageFiles>>,
}

/// How much of a solution is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Only which positions are lost, which takes under half of the disk.
    Losses,
    Distances,
}

struct StageFiles {
    layout: Layout,
    bits: Sealed,
    distances: Option<Sealed>,
}

fn place(Stage { kind, hands }: Stage) -> usize {
    (usize::from(hands.owner) * MAX_HAND + usize::from(hands.other)) * 2 + kind as usize
}

impl Solution {
    pub fn open(path: &Path) -> Result<Self> {
        Self::open_for(path, Detail::Distances)
    }

    pub(crate) fn open_for(path: &Path, detail: Detail) -> Result<Self> {
        let folder = Folder::open(path)?;
        let (scope, measured) = (folder.scope, folder.scope.measured_hands());
        let mut stages: Vec<_> = (0..2 * MAX_HAND * MAX_HAND).map(|_| None).collect();
        let is_wanted = |stage: &Stage| detail == Detail::Distances || stage.kind == Kind::Losses;
        for stage in scope.stages().into_iter().filter(is_wanted) {
            let has_distances = stage.kind == Kind::Wins && measured.contains(&stage.hands);
            let distances = has_distances.then(|| folder.read(&stage.hands.distances_file_name()));
            stages[place(stage)] = Some(StageFiles {
                layout: Layout::new(scope, stage.hands),
                bits: folder.read(&stage.file_name())?,
                distances: distances.transpose()?,
            });
        }
        Ok(Self { folder, symmetries: Symmetries::of(scope.variant), stages })
    }

    pub(crate) fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn scope(&self) -> Scope {
        self.folder.scope
    }

    /// Wins, losses, draws and longest lines of each subspace with empty hands, between tabs.
    pub fn counts(&self) -> Result<String> {
        Ok(String::from_utf8(self.folder.read(COUNTS_FILE)?.all()?.to_vec())?)
    }

    /// Whether the player to move wins. One memory access.
    #[inline]
    pub fn is_win(&self, position: &Position) -> Result<bool> {
        Ok(!position.is_decided_by_stones() && self.bit(Kind::Wins, position)?)
    }

    /// [`Self::is_win`] for many positions, whose memory accesses then overlap.
    pub fn are_wins(&self, positions: &[Position]) -> Result<Vec<bool>> {
        self.bits(Kind::Wins, positions)
    }

    /// Likewise [`Self::is_loss`].
    pub fn are_losses(&self, positions: &[Position]) -> Result<Vec<bool>> {
        self.bits(Kind::Losses, positions)
    }

    fn bits(&self, kind: Kind, positions: &[Position]) -> Result<Vec<bool>> {
        let mut places = Vec::with_capacity(positions.len());
        for position in positions {
            let place = (!position.is_decided_by_stones()).then(|| self.locate(kind, position));
            places.push(match place.transpose()? {
                Some((files, slot)) => (files.bits.byte(slot / 8)?, 1 << (slot % 8)),
                None => (&1, u8::from(kind == Kind::Losses)),
            });
        }
        Ok(places.into_iter().map(|(byte, bit)| byte & bit != 0).collect())
    }

    /// Whether the player to move loses. One memory access.
    #[inline]
    pub fn is_loss(&self, position: &Position) -> Result<bool> {
        Ok(position.is_decided_by_stones() || self.bit(Kind::Losses, position)?)
    }

    #[inline]
    pub fn verdict(&self, position: &Position) -> Result<Verdict> {
        Ok(if self.is_win(position)? {
            Verdict::Win
        } else if self.is_loss(position)? {
            Verdict::Loss
        } else {
            Verdict::Draw
        })
    }

    /// With its distance once both hands are empty, and always on the small boards.
    pub fn value(&self, position: &Position) -> Result<Value> {
        Ok(match self.verdict(position)? {
            Verdict::Win => Value::Win(self.win_distance(position)?),
            Verdict::Draw => Value::Draw,
            Verdict::Loss => Value::Loss(self.loss_distance(position)?),
        })
    }

    /// The lost positions with empty hands in which the opponent has these stones, a least image.
    pub fn losses_against(&self, opponent: PointSet) -> Result<Vec<Position>> {
        let (Scope { variant, .. }, mut losses) = (self.scope(), Vec::new());
        let room = variant.board().points().len() - opponent.len();
        for size in self.scope().counts(0).filter(|&size| size <= room) {
            let stones = [size, opponent.len()].map(|count| count as u8);
            self.for_each_loss(Subspace { variant, hands: [0, 0], stones }, opponent, |mover| {
                losses.extend(Position::from_mover(variant, [mover, opponent], [0, 0]));
            })?;
        }
        Ok(losses)
    }

    /// Visits the mover's stones in each lost position of a subspace in which the opponent has
    /// these stones, a least image.
    #[inline]
    pub(crate) fn for_each_loss(
        &self,
        Subspace { variant, hands, stones }: Subspace,
        opponent: PointSet,
        mut visit: impl FnMut(PointSet),
    ) -> Result<()> {
        let free = variant.board().points() - opponent;
        let lowest = subsets(free, stones[0].into()).next().unwrap_or_default();
        let first = Position::from_mover(variant, [lowest, opponent], hands)?;
        // They lie in the order of their ranks.
        let (files, start) = self.locate(Kind::Losses, &first)?;
        let movers = compact_subsets(free.len(), stones[0].into());
        let bytes = files.bits.bytes(start / 8, (start % 8 + movers.len()).div_ceil(8))?;
        for (mover, slot) in movers.zip(start % 8..) {
            if bytes[slot / 8] >> (slot % 8) & 1 == 1 {
                visit(PointSet::from_bits(spread(mover.into(), free.bits().into()) as u32));
            }
        }
        Ok(())
    }

    /// Whether a position is one of those that were solved.
    pub(crate) fn covers(&self, position: &Position) -> bool {
        let is_within =
            position.own_total().max(position.other_total()) <= self.scope().stones.into();
        is_within && position.is_plain() && self.locate(Kind::Wins, position).is_ok()
    }

    /// Every legal turn, with its value for the player who makes it.
    pub fn turn_values(&self, position: &Position) -> Result<Vec<(Turn, Value)>> {
        let value = |turn| Ok((turn, self.value(&position.after(turn))?.before_turn()));
        position.turns().into_iter().map(value).collect()
    }

    /// The quickest wins, or else the draws, or else the longest defences.
    pub fn perfect_turns(&self, position: &Position) -> Result<Vec<Turn>> {
        let mut turns = self.turn_values(position)?;
        let best = turns.iter().map(|(_, value)| value.preference()).max();
        turns.retain(|(_, value)| Some(value.preference()) == best);
        Ok(turns.into_iter().map(|(turn, _)| turn).collect())
    }

    /// The length of a position that is known to be a win.
    pub fn win_distance(&self, position: &Position) -> Result<Option<u16>> {
        let (files, slot) = self.locate(Kind::Wins, position)?;
        let own_turns =
            files.distances.as_ref().map(|file| file.byte(slot).copied()).transpose()?;
        Ok(own_turns.map(|turns| (2 * u16::from(turns)).saturating_sub(1)))
    }

    /// The length of a position that is known to be a loss: one more than its longest defence.
    pub fn loss_distance(&self, position: &Position) -> Result<Option<u16>> {
        let turns = position.turns();
        if !turns.is_empty() && self.locate(Kind::Wins, position)?.0.distances.is_none() {
            return Ok(None);
        }
        turns.into_iter().try_fold(Some(0), |longest: Option<u16>, turn| {
            let defence = self.win_distance(&position.after(turn))?;
            Ok(longest.zip(defence).map(|(longest, defence)| longest.max(defence + 1)))
        })
    }

    #[inline]
    fn bit(&self, kind: Kind, position: &Position) -> Result<bool> {
        let (files, slot) = self.locate(kind, position)?;
        Ok(files.bits.byte(slot / 8)? >> (slot % 8) & 1 == 1)
    }

    #[inline]
    fn locate(&self, kind: Kind, position: &Position) -> Result<(&StageFiles, usize)> {
        let owner = if kind == Kind::Wins { *position } else { position.passed() };
        let hands = Hands { owner: owner.own_hand(), other: owner.other_hand() };
        let found = self.stages[place(Stage { kind, hands })].as_ref().and_then(|files| {
            let [row, other] = self.oriented(owner.own(), owner.other());
            Some((files, files.layout.slot(row, other)?))
        });
        found
            .filter(|_| position.variant() == self.scope().variant)
            .with_context(|| anyhow!("the solution of {} lacks {position}", self.scope()))
    }

    #[inline]
    fn oriented(&self, owner: PointSet, other: PointSet) -> [PointSet; 2] {
        let (row, symmetry) = least_image(self.symmetries, owner);
        [row, self.symmetries.set(symmetry, other)]
    }
}
