//! The walk of everything that a player can meet: each of its turns, and every reply.
//!
//! It knows only the rules. Positions are numbered with our stones first, whoever is to move, so
//! that most replies stay in one row.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::marks::{Batch, Bits, Marks};
use crate::policy::numbering::Numbering;
use crate::rules::{MAX_POINTS, PointSet, Position, Side, Symmetries, Turn, Value, Variant};
use crate::tables::index::subsets;
use crate::tools::solving::solver::spread;

/// The positions that a player is asked about at once.
const HANDFUL: usize = 256;

pub trait Player: Sync {
    /// Adds every position that it may move to from these canonical ones.
    fn results(
        &self,
        positions: &[Position],
        seen: &Seen,
        results: &mut Vec<Position>,
    ) -> Result<()>;
}

/// The positions with empty hands that have been walked.
pub struct Seen {
    numbering: Numbering,
    /// With the opponent to move, and with us to move.
    bits: [Bits; 2],
}

impl Seen {
    /// Whether a position that we move to is covered already.
    pub fn has_result(&self, result: &Position) -> bool {
        let is_numbered =
            result.own_hand() + result.other_hand() == 0 && !result.is_decided_by_stones();
        is_numbered && self.bits[0].contains(self.numbering.number(&result.passed()))
    }
}

/// The positions first reached after one number of turns.
struct Level {
    variant: Variant,
    is_ours: bool,
    /// Ours, then the opponent's.
    hands: [u8; 2],
    numbering: Numbering,
    batches: Vec<Batch>,
}

/// Positions counted once under symmetry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Visited {
    pub ours: u64,
    pub theirs: u64,
}

pub enum Finding {
    NeverLoses(Visited),
    Loses(Vec<Turn>),
}

pub struct Walk<'a, P> {
    variant: Variant,
    player: &'a P,
    seen: Seen,
    marks: Marks,
}

impl<'a, P: Player> Walk<'a, P> {
    pub fn new(variant: Variant, player: &'a P) -> Result<Self> {
        anyhow::ensure!(!variant.rules().moves_while_placing, "the walk does not cover {variant}");
        let numbering = Numbering::new(variant, [0, 0]);
        let longest = [[0, 1], [1, 0], [1, 1]].map(|hands| Numbering::new(variant, hands).length);
        let marks = Marks::new(longest.into_iter().fold(numbering.length, u64::max))?;
        let bits = [Bits::new(numbering.length)?, Bits::new(numbering.length)?];
        Ok(Self { variant, player, seen: Seen { numbering, bits }, marks })
    }

    /// Walks the games in which the player has `side`, but for what an earlier call has covered.
    pub fn side(&mut self, side: Side, progress: &ProgressBar) -> Result<Finding> {
        let start = Position::start(self.variant);
        let mut level = Level::new(self.variant, side == Side::White, [start.own_hand(); 2]);
        self.marks.marker().mark(&mut vec![level.number(&start)]);
        let (mut levels, mut visited) = (Vec::new(), Visited::default());
        loop {
            let seen =
                (level.hands == [0, 0]).then(|| &mut self.seen.bits[usize::from(level.is_ours)]);
            level.batches = self.marks.drain(seen);
            let count: u64 = level.batches.iter().map(|batch| batch.count).sum();
            if count == 0 {
                return Ok(Finding::NeverLoses(visited));
            }
            *(if level.is_ours { &mut visited.ours } else { &mut visited.theirs }) += count;
            let total = visited.ours + visited.theirs;
            announce(
                progress,
                format!("{side}, turn {}: {total} positions", levels.len() + 1),
                count,
            );
            let next = level.next();
            let lost = self.expand(&level, &next, progress)?;
            levels.push(std::mem::replace(&mut level, next));
            if let Some(lost) = lost {
                return self.game_to(lost, &levels).map(Finding::Loses);
            }
        }
    }

    /// Marks the successors of a level, unless one of them is a game that we have lost.
    fn expand(
        &mut self,
        level: &Level,
        next: &Level,
        progress: &ProgressBar,
    ) -> Result<Option<Position>> {
        let (marker, player, seen) = (self.marks.marker(), self.player, &self.seen);
        let found = level.batches.par_iter().find_map_first(|batch| {
            let mut numbers = Vec::new();
            let lost = level.find(batch, player, seen, |successors| {
                for successor in successors {
                    match successor.final_value() {
                        None => numbers.push(next.number(successor)),
                        Some(Value::Loss(_)) if next.is_ours => return Some(*successor),
                        Some(_) => {}
                    }
                }
                marker.mark(&mut numbers);
                None
            });
            progress.inc(batch.count);
            lost.transpose()
        });
        found.transpose()
    }

    /// The turns from the empty board to a successor of the last level.
    fn game_to(&self, end: Position, levels: &[Level]) -> Result<Vec<Turn>> {
        let mut line = vec![end];
        for level in levels.iter().rev() {
            let target = line[line.len() - 1];
            let leads_there = |position: &Position| {
                let mut successors = Vec::new();
                let found =
                    level.successors(&[*position], self.player, &self.seen, &mut successors);
                found.is_ok() && successors.iter().any(|successor| are_alike(successor, &target))
            };
            let parent = level
                .batches
                .par_iter()
                .find_map_first(|batch| level.positions(batch).find(leads_there));
            line.push(parent.context("the player does not choose the same turn twice")?);
        }
        let mut position = Position::start(self.variant);
        let turns = line.iter().rev().skip(1).map(|target| {
            let turn =
                position.turns().into_iter().find(|&t| are_alike(&position.after(t), target))?;
            position = position.after(turn);
            Some(turn)
        });
        turns.collect::<Option<_>>().context("the player made an illegal turn")
    }
}

/// Whether they have the same stones under some symmetry, the mover's first.
fn are_alike(a: &Position, b: &Position) -> bool {
    let sets = |p: &Position| Symmetries::of(p.variant()).canonical_pair(p.own(), p.other()).0;
    sets(a) == sets(b)
}

/// Without a terminal there is no bar, so the long steps leave a line each.
fn announce(progress: &ProgressBar, message: String, count: u64) {
    if progress.is_hidden() && count > 1 << 20 {
        eprintln!("{message}");
    }
    progress.reset_eta();
    progress.set_position(0);
    progress.set_length(count);
    progress.set_message(message);
}

impl Level {
    fn new(variant: Variant, is_ours: bool, hands: [u8; 2]) -> Self {
        Self {
            variant,
            is_ours,
            hands,
            numbering: Numbering::new(variant, hands),
            batches: Vec::new(),
        }
    }

    fn next(&self) -> Self {
        let mut hands = self.hands;
        let mover = usize::from(!self.is_ours);
        hands[mover] = hands[mover].saturating_sub(1);
        Self::new(self.variant, !self.is_ours, hands)
    }

    #[inline]
    fn number(&self, position: &Position) -> u64 {
        self.numbering.number(&if self.is_ours { *position } else { position.passed() })
    }

    fn positions(&self, batch: &Batch) -> impl Iterator<Item = Position> {
        // The sets of each size in the order of their ranks, which is the same on any free points.
        static BY_RANK: LazyLock<Vec<Vec<PointSet>>> = LazyLock::new(|| {
            let all = PointSet::from_bits(u32::MAX);
            (0..=MAX_POINTS as u32 / 2).map(|size| subsets(all, size).collect()).collect()
        });
        let (runs, points) = (&self.numbering.runs, self.variant.board().points());
        let mut run = 0;
        batch.numbers().map(move |number| {
            run += runs[run + 1..].iter().take_while(|next| next.first <= number).count();
            let (run, offset) = (&runs[run], number - runs[run].first);
            let ours = run.rows.sets()[(offset / run.row_slots) as usize];
            let theirs = BY_RANK[run.other_stones as usize][(offset % run.row_slots) as usize];
            let theirs = spread(theirs.bits().into(), (points - ours).bits().into()) as u32;
            let position = Position::from_mover(self.variant, [ours, theirs.into()], self.hands);
            let position = position.expect("only positions in play are marked");
            if self.is_ours { position } else { position.passed() }
        })
    }

    fn successors(
        &self,
        positions: &[Position],
        player: &impl Player,
        seen: &Seen,
        successors: &mut Vec<Position>,
    ) -> Result<()> {
        if self.is_ours {
            return player.results(positions, seen, successors);
        }
        for position in positions {
            position.for_each_turn(|turn| successors.push(position.after(turn)));
        }
        Ok(())
    }

    /// Hands the successors of a batch to `look`, a few at a time, until it finds something.
    fn find<T>(
        &self,
        batch: &Batch,
        player: &impl Player,
        seen: &Seen,
        mut look: impl FnMut(&[Position]) -> Option<T>,
    ) -> Result<Option<T>> {
        let (mut all, mut positions, mut successors) =
            (self.positions(batch), Vec::new(), Vec::new());
        loop {
            positions.clear();
            successors.clear();
            positions.extend(all.by_ref().take(HANDFUL));
            self.successors(&positions, player, seen, &mut successors)?;
            let found = look(&successors);
            if found.is_some() || positions.len() < HANDFUL {
                return Ok(found);
            }
        }
    }
}

impl std::fmt::Display for Visited {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} positions on its turn and {} on the opponent's", self.ours, self.theirs)
    }
}
