//! The walk of everything that a player can meet: each of its turns, and every reply.
//! It knows only the rules.

use anyhow::{Context, Result, ensure};
use engine::policy::numbering::Numbering;
use indicatif::ProgressBar;
use rayon::prelude::*;
use rules::{Position, Side, Symmetries, Turn, Value, Variant};
use serde::{Deserialize, Serialize};

use super::frontier::Frontier;
use super::marks::{Batch, Bits, Marker, Marks};
use crate::progress::note;

/// The positions that a player is asked about at once.
const HANDFUL: usize = 256;

pub trait Player: Sync {
    /// Adds every position that it may move to from these canonical ones, unless another check
    /// covers it.
    fn results(
        &self,
        positions: &[Position],
        seen: Option<&Seen>,
        results: &mut Vec<Position>,
    ) -> Result<()>;

    /// Is added to the message of progress.
    fn remark(&self) -> String {
        String::new()
    }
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

/// Positions counted once under symmetry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Tracing a lost game takes over a byte for each position.
    traces_losses: bool,
}

impl<'a, P: Player> Walk<'a, P> {
    pub fn new(variant: Variant, player: &'a P) -> Result<Self> {
        ensure!(!variant.rules().moves_while_placing, "the walk does not cover {variant}");
        let numbering = Numbering::new(variant, [0, 0]);
        let marks = Marks::for_variant(variant)?;
        let bits = [Bits::new(numbering.length)?, Bits::new(numbering.length)?];
        Ok(Self { variant, player, seen: Seen { numbering, bits }, marks, traces_losses: true })
    }

    /// For a player that is known not to lose. A lost game is then an error.
    pub fn without_tracing(self) -> Self {
        Self { traces_losses: false, ..self }
    }

    /// Walks the games in which the player has `side`, but for what an earlier call has covered.
    pub fn side(&mut self, side: Side, progress: &ProgressBar) -> Result<Finding> {
        let start = Position::start(self.variant);
        let mut frontier = Frontier::new(self.variant, side == Side::White, [start.own_hand(); 2]);
        self.marks.marker().mark(&mut vec![frontier.number(&start)]);
        let (mut frontiers, mut visited) = (Vec::new(), Visited::default());
        loop {
            let seen = (frontier.hands == [0, 0])
                .then(|| &mut self.seen.bits[usize::from(frontier.is_ours)]);
            frontier.batches = self.marks.drain(seen);
            let count: u64 = frontier.batches.iter().map(|batch| batch.count).sum();
            if count == 0 {
                return Ok(Finding::NeverLoses(visited));
            }
            *(if frontier.is_ours { &mut visited.ours } else { &mut visited.theirs }) += count;
            let (turn, total) = (frontiers.len() + 1, visited.ours + visited.theirs);
            let remark = self.player.remark();
            announce(progress, format!("{side}, turn {turn}: {total} positions{remark}"), count);
            let next = frontier.next();
            let lost = self.expand(&frontier, &next, progress)?;
            if !self.traces_losses {
                ensure!(lost.is_none(), "it loses a game as {side}");
                frontier.batches = Vec::new();
            }
            frontiers.push(std::mem::replace(&mut frontier, next));
            if let Some(lost) = lost {
                // A blocked position lies in its frontier, and one without enough stones beyond it.
                let earlier = frontiers.len() - usize::from(!lost.is_decided_by_stones());
                return self.game_to(lost, &frontiers[..earlier]).map(Finding::Loses);
            }
        }
    }

    /// Marks the successors of a frontier, unless it finds a game that we have lost.
    fn expand(
        &mut self,
        frontier: &Frontier,
        next: &Frontier,
        progress: &ProgressBar,
    ) -> Result<Option<Position>> {
        let (marker, player, seen) = (self.marks.marker(), self.player, &self.seen);
        let found = frontier.batches.par_iter().find_map_first(|batch| {
            let lost = expand_batch(batch, [frontier, next], player, seen, &marker);
            progress.inc(batch.count);
            lost.transpose()
        });
        found.transpose()
    }

    /// The turns from the empty board to a successor of the last frontier.
    fn game_to(&self, end: Position, frontiers: &[Frontier]) -> Result<Vec<Turn>> {
        let mut line = vec![end];
        for frontier in frontiers.iter().rev() {
            let target = line[line.len() - 1];
            let leads_there = |position: &Position| {
                let mut successors = Vec::new();
                if !frontier.is_ours {
                    position.for_each_turn(|turn| successors.push(position.after(turn)));
                } else if self
                    .player
                    .results(&[*position], Some(&self.seen), &mut successors)
                    .is_err()
                {
                    return false;
                }
                successors.iter().any(|successor| are_alike(successor, &target))
            };
            let parent = frontier
                .batches
                .par_iter()
                .find_map_first(|batch| frontier.positions(batch).find(leads_there));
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

fn expand_batch(
    batch: &Batch,
    [frontier, next]: [&Frontier; 2],
    player: &impl Player,
    seen: &Seen,
    marker: &Marker,
) -> Result<Option<Position>> {
    let mut all = frontier.positions(batch).peekable();
    let (mut in_play, mut results, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
    while all.peek().is_some() {
        for position in all.by_ref().take(HANDFUL) {
            if !frontier.is_ours {
                if let Some(lost) = next.number_replies(&position, &mut numbers) {
                    return Ok(Some(lost));
                }
                continue;
            }
            match position.final_value() {
                None => in_play.push(position),
                Some(Value::Draw) => {}
                Some(_) => return Ok(Some(position)),
            }
        }
        player.results(&in_play, Some(seen), &mut results)?;
        in_play.clear();
        let unfinished = results.drain(..).filter(|result| !result.is_decided_by_stones());
        numbers.extend(unfinished.map(|result| next.number(&result)));
        marker.mark(&mut numbers);
    }
    Ok(None)
}

/// Whether they have the same stones under some symmetry, the mover's first.
fn are_alike(a: &Position, b: &Position) -> bool {
    let sets = |p: &Position| Symmetries::of(p.variant()).canonical_pair(p.own(), p.other()).0;
    sets(a) == sets(b)
}

/// Without a terminal there is no bar, so the long steps leave a line each.
pub fn announce(progress: &ProgressBar, message: String, count: u64) {
    if progress.is_hidden() && count > 1 << 20 {
        note(&message);
    }
    progress.reset_eta();
    progress.set_position(0);
    progress.set_length(count);
    progress.set_message(message);
}

impl std::fmt::Display for Visited {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} positions on its turn and {} on the opponent's", self.ours, self.theirs)
    }
}
