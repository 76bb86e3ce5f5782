//! `morris mine-puzzles`

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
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
    #[arg(long, default_value = "static/data/puzzles.tsv")]
    output: PathBuf,
    /// Keep the output's other puzzles, and find only those won in one turn. It needs no solution
    #[arg(long)]
    one_movers: bool,
}

pub fn run(Arguments { solution, seed, games, output, one_movers }: &Arguments) -> Result<()> {
    let others = if *one_movers {
        let text = std::fs::read_to_string(output);
        PuzzleSet::read(&text.with_context(|| format!("cannot read {}", output.display()))?)?
    } else {
        let (solution, bar) = (Solution::open(solution)?, progress::bar(*games));
        let puzzles = mining::mine(&solution, *seed, *games, &|played, found| {
            bar.set_position(played);
            bar.set_message(format!("{found} puzzles"));
        })?;
        bar.finish_and_clear();
        puzzles
    };
    let puzzles = mining::one_movers::append(&others, *seed);
    std::fs::write(output, puzzles.write())
        .with_context(|| format!("cannot write {}", output.display()))?;
    print_kinds(&puzzles)
}

fn print_kinds(puzzles: &PuzzleSet) -> Result<()> {
    let mut kinds = BTreeMap::<_, [u32; 3]>::new();
    for puzzle in puzzles.all() {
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
