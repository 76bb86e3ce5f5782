//! `morris mine-puzzles`

use std::collections::BTreeMap;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use engine::coach::{Puzzle, PuzzleSet};

use super::mining;
use crate::progress;
use crate::solving::Solution;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that `morris solve` wrote
    #[arg(long, default_value = "solved/nine")]
    solution: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The most games to play. It stops sooner if it has enough puzzles of every kind
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    /// Keep one in this many of the puzzles that nine has of each kind
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    thinning: u32,
    /// The file to which they are added. It must have no puzzle of that game yet
    #[arg(long, default_value = "static/data/puzzles.tsv")]
    output: PathBuf,
}

pub fn run(
    &Arguments { ref solution, seed, games, thinning, ref output }: &Arguments,
) -> Result<()> {
    let earlier = match std::fs::read_to_string(output) {
        Err(error) if error.kind() == ErrorKind::NotFound => PuzzleSet::new(Vec::new()),
        text => {
            PuzzleSet::read(&text.with_context(|| format!("cannot read {}", output.display()))?)?
        }
    };
    let (solution, bar) = (Solution::open(solution)?, progress::bar(games));
    let variant = solution.scope().variant;
    // Links and progress rely on their numbers.
    let is_new = earlier.of(variant).next().is_none();
    ensure!(is_new, "{} has puzzles of {variant} already", output.display());
    let mut found = mining::mine(&solution, (seed, games), thinning, &|played, found| {
        bar.set_position(played);
        bar.set_message(format!("{found} puzzles"));
    })?;
    bar.finish_and_clear();
    found.extend(mining::one_movers::find(variant, seed, thinning));
    let all = PuzzleSet::new([earlier.all(), &found].concat());
    std::fs::write(output, all.write())
        .with_context(|| format!("cannot write {}", output.display()))?;
    print_kinds(&found)
}

fn print_kinds(puzzles: &[Puzzle]) -> Result<()> {
    let mut kinds = BTreeMap::<_, [u32; 3]>::new();
    for puzzle in puzzles {
        let counts = kinds.entry((puzzle.is_save(), puzzle.difficulty)).or_default();
        counts[Puzzle::phase_of(&puzzle.position) as usize] += 1;
    }
    let mut output = std::io::stdout();
    writeln!(output, "goal\tdifficulty\tplacing\tmoving\tflying")?;
    for ((is_save, difficulty), [placing, moving, flying]) in kinds {
        let goal = if is_save { "save" } else { "win" };
        writeln!(output, "{goal}\t{}\t{placing}\t{moving}\t{flying}", difficulty.id())?;
    }
    Ok(())
}
