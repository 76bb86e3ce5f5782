//! `morris export`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use engine::tables::index::subsets;
use engine::tables::losses::encode_part;
use engine::tables::plan::{self, Block, Part};
use rayon::prelude::*;
use rules::{Position, Variant};

use super::solver::{self, Scope, Solution};
use crate::{progress, shipped};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder with a solution for each variant. What it lacks is solved first
    #[arg(long, default_value = super::SOLUTIONS)]
    solutions: PathBuf,
    /// Write only this variant's tables
    #[arg(long)]
    variant: Option<Variant>,
    #[arg(long, default_value = "static/data")]
    out: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let chosen = |variant: &Variant| arguments.variant.is_none_or(|only| only == *variant);
    for variant in Variant::ALL.into_iter().filter(chosen) {
        let blocks = plan::blocks(variant);
        if blocks.is_empty() {
            anyhow::ensure!(arguments.variant.is_none(), "no tables are shipped for {variant}");
            continue;
        }
        let path = arguments.solutions.join(variant.id());
        let solution = Solution::open(&path).or_else(|_| {
            solver::solve(&path, Scope::whole(variant), &progress::bar(0))?;
            Solution::open(&path)
        })?;
        let bar = progress::bar(blocks.len() as u64).with_message(format!("writing {variant}"));
        let sizes = bar.wrap_iter(blocks.iter()).map(|block| {
            shipped::write(&arguments.out, &block.file, &block_contents(&solution, block)?)
        });
        let bytes = sizes.sum::<Result<usize>>()?;
        writeln!(std::io::stdout(), "{variant}: {} files, {bytes} bytes", blocks.len())?;
    }
    Ok(())
}

/// What a shipped file holds inside its envelope.
pub fn block_contents(solution: &Solution, block: &Block) -> Result<Vec<u8>> {
    let parts = block.parts.iter().map(|part| Ok(encode_part(&losses(solution, part)?)));
    Ok(parts.collect::<Result<Vec<_>>>()?.concat())
}

fn losses(solution: &Solution, part: &Part) -> Result<Vec<(u32, Option<u16>)>> {
    let subspace = part.subspace;
    let row_losses = |row: u32| {
        let (mover, mut losses) = (subspace.rows().sets()[row as usize], Vec::new());
        let others = subsets(subspace.variant.board().points() - mover, subspace.stones[1].into());
        for (other, slot) in others.zip((row - part.rows.start) * subspace.row_slots()..) {
            let position = Position::from_mover(subspace.variant, [mover, other], subspace.hands)?;
            if solution.is_loss(&position)? {
                let distance = subspace.has_distances().then(|| solution.loss_distance(&position));
                losses.push((slot, distance.transpose()?.flatten()));
            }
        }
        Ok(losses)
    };
    Ok(part.rows.clone().into_par_iter().map(row_losses).collect::<Result<Vec<_>>>()?.concat())
}
