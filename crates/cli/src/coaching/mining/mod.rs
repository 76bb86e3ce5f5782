//! Finds puzzles in seeded games, with the full solution as the judge.

mod amateur;
mod answers;
pub mod one_movers;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use anyhow::Result;
use engine::coach::Difficulty::{self, Easy, Hard, Medium};
use engine::coach::Puzzle;
use rayon::prelude::*;
use rules::{Phase, Position, Symmetries, Turn, Value, Verdict};

use crate::solving::Solution;

/// The solution, for searches that are too hot to pass errors along. The first one is kept.
struct Judge<'a> {
    solution: &'a Solution,
    failure: OnceLock<anyhow::Error>,
}

type Exact<'a> = &'a Judge<'a>;

impl Judge<'_> {
    fn verdict(&self, position: &Position) -> Verdict {
        self.kept(self.solution.verdict(position)).unwrap_or(Verdict::Draw)
    }

    /// While stones are in hand, wins and losses lack their distance.
    fn value(&self, position: &Position) -> Value {
        self.kept(self.solution.value(position)).unwrap_or(Value::Draw)
    }

    fn kept<T>(&self, answer: Result<T>) -> Option<T> {
        answer.map_err(|error| self.failure.set(error)).ok()
    }
}

/// Fewer turns than this can simply be tried one by one.
const FEWEST_CHOICES: usize = 4;
/// Before flying, a win this short nearly always has slower ones beside it, so they are let pass.
const SHORT_WIN: u16 = 7;
const MOST_LINES: usize = 24;
/// Games are searched side by side in batches, so the number of cores changes nothing.
const BATCH: u64 = 250;

/// One kind of puzzle, and how many of it are still wanted in placing, moving and flying.
struct Quota {
    goal: Verdict,
    /// The turns of a win, or the depth at which a plain search sees a save.
    length: RangeInclusive<u16>,
    difficulty: Difficulty,
    wanted: [u32; 3],
}

const QUOTAS: [Quota; 8] = [
    Quota { goal: Verdict::Win, length: 3..=3, difficulty: Easy, wanted: [30, 110, 80] },
    Quota { goal: Verdict::Win, length: 5..=5, difficulty: Easy, wanted: [30, 130, 60] },
    Quota { goal: Verdict::Win, length: 7..=7, difficulty: Medium, wanted: [40, 60, 20] },
    Quota { goal: Verdict::Win, length: 9..=11, difficulty: Medium, wanted: [20, 90, 20] },
    Quota { goal: Verdict::Win, length: 13..=19, difficulty: Hard, wanted: [50, 100, 40] },
    Quota { goal: Verdict::Draw, length: 2..=3, difficulty: Easy, wanted: [40, 40, 30] },
    Quota { goal: Verdict::Draw, length: 4..=5, difficulty: Medium, wanted: [80, 70, 30] },
    Quota { goal: Verdict::Draw, length: 6..=7, difficulty: Hard, wanted: [60, 60, 20] },
];

/// A puzzle with the places of its quota and its phase.
type Find = (Puzzle, usize, usize);

/// Plays until every quota is full, or for `most_games`. `progress` hears of games and puzzles.
pub fn mine(
    solution: &Solution,
    (seed, most_games): (u64, u64),
    thinning: u32,
    progress: &dyn Fn(u64, usize),
) -> Result<Vec<Puzzle>> {
    let mut judge = Judge { solution, failure: OnceLock::new() };
    let mut random = fastrand::Rng::with_seed(seed);
    let (mut quotas, mut puzzles, mut seen) = (QUOTAS, Vec::new(), HashSet::new());
    for quota in &mut quotas {
        quota.wanted = quota.wanted.map(|wanted| wanted.div_ceil(thinning));
        if !solution.scope().variant.rules().flying {
            quota.wanted[Phase::Flying as usize] = 0;
        }
    }
    for played in (0..most_games).step_by(BATCH as usize) {
        let seeds: Vec<u64> = (0..BATCH.min(most_games - played)).map(|_| random.u64(..)).collect();
        let search = |&seed: &u64| finds_in_game(&judge, seed, &quotas);
        let games: Vec<Vec<Find>> = seeds.par_iter().map(search).collect();
        judge.failure.take().map_or(Ok(()), Err)?;
        for finds in games {
            // One from each game, of the kind that is most wanted, keeps the puzzles unlike.
            let fresh = finds.into_iter().filter(|find| keys(&find.0).all(|k| !seen.contains(&k)));
            let wanted = |&(_, kind, phase): &Find| quotas[kind].wanted[phase];
            if let Some((puzzle, kind, phase)) = fresh.filter(|f| wanted(f) > 0).max_by_key(wanted)
            {
                quotas[kind].wanted[phase] -= 1;
                seen.extend(keys(&puzzle));
                puzzles.push(puzzle);
            }
        }
        progress(played + seeds.len() as u64, puzzles.len());
        if quotas.iter().all(|quota| quota.wanted == [0; 3]) {
            break;
        }
    }
    Ok(graded(puzzles, &mut random))
}

/// Easy to hard, with short wins tending to come first and the kinds well mixed.
fn graded(puzzles: Vec<Puzzle>, random: &mut fastrand::Rng) -> Vec<Puzzle> {
    let mut rank = |puzzle: &Puzzle| match puzzle.value.distance() {
        Some(turns) if puzzle.difficulty == Easy => u32::from(turns - 3) * 250 + random.u32(..1000),
        _ => 100 + random.u32(..1400),
    };
    let mut ranked: Vec<(u32, Puzzle)> = puzzles.into_iter().map(|p| (rank(&p), p)).collect();
    ranked.sort_by_key(|(rank, puzzle)| (puzzle.difficulty, *rank));
    ranked.into_iter().map(|(_, puzzle)| puzzle).collect()
}

/// The start and the next position to solve, whatever their colours and symmetry.
fn keys(puzzle: &Puzzle) -> impl Iterator<Item = [u32; 4]> + use<> {
    let next = puzzle.lines[0].get(..2).map(|turns| puzzle.position_after(turns));
    [Some(puzzle.position), next].into_iter().flatten().map(|position| {
        let (image, _) = Symmetries::of(position.variant()).canonical(&position);
        [
            image.own().bits(),
            image.other().bits(),
            image.own_hand().into(),
            image.other_hand().into(),
        ]
    })
}

fn finds_in_game(exact: Exact, seed: u64, quotas: &[Quota]) -> Vec<Find> {
    amateur::positions(exact, seed)
        .iter()
        .filter_map(|position| find(position, exact, quotas))
        .collect()
}

fn find(position: &Position, exact: Exact, quotas: &[Quota]) -> Option<Find> {
    let goal = exact.verdict(position);
    let phase = Puzzle::phase_of(position) as usize;
    let is_open = |quota: &Quota| quota.goal == goal && quota.wanted[phase] > 0;
    let open_lengths = || quotas.iter().filter(|q| is_open(q)).map(|quota| *quota.length.end());
    let longest = open_lengths().max().filter(|_| position.turns().len() >= FEWEST_CHOICES)?;
    let only = only_turn(position, exact, goal);
    let length = match (goal, only) {
        (Verdict::Win, Some(_)) => answers::win_length(position, exact, longest)?,
        (Verdict::Win, None) if phase != Phase::Flying as usize => {
            answers::win_length(position, exact, open_lengths().filter(|&n| n <= SHORT_WIN).max()?)?
        }
        _ => amateur::depth_to_see(position, only?, longest.into())? as u16,
    };
    let kind = quotas.iter().position(|quota| is_open(quota) && quota.length.contains(&length))?;
    let (value, lines) = match goal {
        Verdict::Win => {
            (Value::Win(Some(length)), answers::winning_lines(position, exact, length, MOST_LINES)?)
        }
        _ => (Value::Draw, vec![vec![only?]]),
    };
    if lines.iter().any(|line| line[0] != lines[0][0]) {
        return None;
    }
    let difficulty = quotas[kind].difficulty;
    Some((Puzzle { number: 0, difficulty, position: *position, value, lines }, kind, phase))
}

/// The one turn that keeps a verdict.
fn only_turn(position: &Position, exact: Exact, verdict: Verdict) -> Option<Turn> {
    let keeps = |turn: &Turn| exact.verdict(&position.after(*turn)) == verdict.reversed();
    let mut keeping = position.turns().into_iter().filter(keeps);
    keeping.next().filter(|_| keeping.next().is_none())
}
