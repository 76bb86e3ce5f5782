//! `morris solve`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use rules::{Position, Variant};

use super::solver::{self, Sampling, Scope, Solution};
use crate::progress;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value = "nine")]
    variant: Variant,
    /// The folder for the solution [default: solved/VARIANT]. A run that was stopped resumes
    #[arg(long)]
    solution: Option<PathBuf>,
    /// Solve only positions with empty hands and at most this many stones a side
    #[arg(long, value_parser = clap::value_parser!(u8).range(3..))]
    max_stones: Option<u8>,
    /// The positions of each subspace to check against their successors, or `all`
    #[arg(long, default_value = "5000", value_parser = parse_sampling)]
    check: Sampling,
}

fn parse_sampling(text: &str) -> Result<Sampling, &'static str> {
    match text {
        "all" => Ok(Sampling::All),
        _ => text.parse().map(Sampling::PerSubspace).map_err(|_| "give a number or `all`"),
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (variant, most) = (arguments.variant, arguments.variant.rules().stones);
    let scope = Scope { variant, stones: arguments.max_stones.unwrap_or(most) };
    ensure!(scope.stones <= most, "{variant} has only {most} stones a side");
    let path = arguments.solution.clone().unwrap_or_else(|| super::default_folder(variant));
    solver::solve(&path, scope, &progress::bar(0))?;
    let solution = Solution::open(&path)?;
    let checked = solver::check(&path, arguments.check, &progress::bar(0))?;
    let mut out = std::io::stdout().lock();
    write!(out, "{}", solution.counts()?)?;
    if scope.is_whole() {
        writeln!(out, "empty board: {}", solution.value(&Position::start(variant))?)?;
    }
    Ok(writeln!(out, "checked against their successors: {checked} positions")?)
}
