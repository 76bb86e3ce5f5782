//! The walk of every game of a player who has White and must win. It knows only the rules.
//!
//! With empty hands it takes one number of stones at a time, and follows the games turn by turn
//! until each has had a capture or is won. It skips no position for having been seen, so it would
//! never get on if a game could go in a circle.

use std::fmt;

use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;
use rules::{FEWEST_STONES, MoveLimit, Position, Value, Variant};
use serde::{Deserialize, Serialize};

use super::frontier::Frontier;
use super::marks::{Batch, Marker, Marks};
use super::walk::{Player, Visited, announce};

/// What the walk found, if every game is won.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Wins {
    /// A position counts each time that it comes after another number of turns.
    pub visited: Visited,
    /// No game has more turns in a row without a placement or a capture.
    pub longest_pause: u16,
}

/// All that a walk needs to go on, once the games with more stones than these are done.
#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    pub stones: u32,
    waiting: [Vec<Batch>; 2],
    wins: Wins,
}

struct WinWalk<'a, P> {
    player: &'a P,
    progress: &'a ProgressBar,
    /// The positions that are still to be walked, with the opponent to move and with us to move.
    marks: [Marks; 2],
    wins: Wins,
}

pub fn walk(variant: Variant, player: &impl Player, progress: &ProgressBar) -> Result<Wins> {
    walk_from(None, variant, player, progress, |_| Ok(()))
}

/// Shows `keep` a checkpoint before each number of stones.
pub fn walk_from(
    start: Option<Checkpoint>,
    variant: Variant,
    player: &impl Player,
    progress: &ProgressBar,
    keep: impl Fn(&Checkpoint) -> Result<()>,
) -> Result<Wins> {
    let marks = [Marks::for_variant(variant)?, Marks::for_variant(variant)?];
    let mut walk = WinWalk { player, progress, marks, wins: Wins::default() };
    let mut reached = start.map_or_else(|| walk.placing(variant), Ok)?;
    while reached.stones >= 2 * FEWEST_STONES {
        keep(&reached)?;
        let Checkpoint { stones, waiting, wins } = reached;
        walk.marks.iter_mut().zip(waiting).for_each(|(marks, batches)| marks.restore(&batches));
        walk.wins = wins;
        walk.until_captures(variant, stones)?;
        reached = walk.checkpoint(stones - 1);
    }
    Ok(reached.wins)
}

impl<P: Player> WinWalk<'_, P> {
    fn checkpoint(&mut self, stones: u32) -> Checkpoint {
        let waiting = self.marks.each_mut().map(|marks| marks.drain(None));
        Checkpoint { stones, waiting, wins: self.wins }
    }

    fn placing(&mut self, variant: Variant) -> Result<Checkpoint> {
        let start = Position::start(variant);
        let mut frontier = Frontier::new(variant, true, [start.own_hand(); 2]);
        self.marks[1].marker().mark(&mut vec![frontier.number(&start)]);
        while frontier.hands != [0, 0] {
            frontier.batches = self.marks[usize::from(frontier.is_ours)].drain(None);
            self.expand(&frontier, format!("{} in hand", frontier.hands[0]))?;
            frontier = frontier.next();
        }
        Ok(self.checkpoint(variant.board().points().len()))
    }

    fn until_captures(&mut self, variant: Variant, stones: u32) -> Result<()> {
        let mut frontier = Frontier::new(variant, false, [0, 0]);
        for pause in 0.. {
            let marks = &mut self.marks[usize::from(frontier.is_ours)];
            let ranges = frontier.numbers_with(stones);
            frontier.batches = ranges.flat_map(|numbers| marks.drain_within(numbers)).collect();
            // Some games come here with us to move.
            if frontier.batches.is_empty() && pause > 0 {
                break;
            }
            let is_in_time = MoveLimit::default().turns().is_some_and(|limit| pause < limit);
            ensure!(is_in_time, "not proved: a game with {stones} stones reaches the move limit");
            if !frontier.batches.is_empty() {
                self.wins.longest_pause = self.wins.longest_pause.max(pause);
            }
            self.expand(&frontier, format!("{stones} stones, turn {pause}"))?;
            frontier = frontier.next();
        }
        Ok(())
    }

    /// Marks the successors of a frontier.
    fn expand(&mut self, frontier: &Frontier, stage: String) -> Result<()> {
        let count = frontier.batches.iter().map(|batch| batch.count).sum();
        let visited = &mut self.wins.visited;
        *(if frontier.is_ours { &mut visited.ours } else { &mut visited.theirs }) += count;
        let (total, remark) = (visited.ours + visited.theirs, self.player.remark());
        announce(self.progress, format!("{stage}: {total} positions{remark}"), count);
        let (next, marker) = (frontier.next(), self.marks[usize::from(!frontier.is_ours)].marker());
        frontier.batches.par_iter().try_for_each(|batch| {
            self.progress.inc(batch.count);
            expand_batch(batch, [frontier, &next], self.player, &marker)
        })
    }
}

fn expand_batch(
    batch: &Batch,
    [frontier, next]: [&Frontier; 2],
    player: &impl Player,
    marker: &Marker,
) -> Result<()> {
    let (mut ours, mut numbers) = (Vec::new(), Vec::new());
    for position in frontier.positions(batch) {
        match position.final_value() {
            None if frontier.is_ours => ours.push(position),
            None => {
                if let Some(lost) = next.number_replies(&position, &mut numbers) {
                    bail!("not proved: a game is lost in {lost}");
                }
            }
            Some(Value::Loss(_)) if !frontier.is_ours => {}
            Some(_) => bail!("not proved: a game ends without a win in {position}"),
        }
    }
    let mut results = Vec::new();
    player.results(&ours, None, &mut results)?;
    let unfinished = results.iter().filter(|result| !result.is_decided_by_stones());
    numbers.extend(unfinished.map(|result| next.number(result)));
    marker.mark(&mut numbers);
    Ok(())
}

impl fmt::Display for Wins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "White meets {}, and wins every game", self.visited)?;
        writeln!(f, "most turns without a placement or a capture: {}", self.longest_pause)
    }
}
