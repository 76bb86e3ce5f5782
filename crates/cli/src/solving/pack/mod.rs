//! `morris pack`

pub mod bench;
mod losses;
mod training;
mod writer;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use engine::evaluator::Net;
use engine::pack::coverage::{self, VARIANT};
use engine::pack::format::{Place, Root, block_file, root_file};
use engine::pack::{Mixer, Model};
use sha2::{Digest, Sha256};

use self::writer::Writer;
use super::default_folder;
use super::solver::{self, Detail, Scope, Solution};
use crate::solving::sources::pack_path;
use crate::{progress, shipped};

#[derive(clap::Args)]
pub struct Arguments {
    /// A solution of nine. One with --max-stones gives a small pack of its endings
    /// [default: solved/nine, which is solved first if need be, without distances]
    #[arg(long)]
    solution: Option<PathBuf>,
    /// The folder for the pack. A run that was stopped resumes
    #[arg(long)]
    out: PathBuf,
}

pub fn run(Arguments { solution, out }: &Arguments) -> Result<()> {
    fs::create_dir_all(out).with_context(|| format!("cannot write to {}", out.display()))?;
    let path = solution.clone().unwrap_or_else(|| default_folder(VARIANT));
    if solution.is_none() {
        progress::note("Solving");
        solver::solve_for(&path, Scope::whole(VARIANT), Detail::Verdicts, &progress::bar(0))?;
    }
    let solution = Solution::open_for(&path, Detail::Verdicts)?;
    let scope = solution.scope();
    ensure!(
        scope.variant == VARIANT,
        "{} holds {scope}, and only {VARIANT} has a pack",
        path.display()
    );
    let blocks = write(&solution, out)?;
    let (mut hash, mut size) = (Sha256::new(), 0);
    for file in [root_file()].into_iter().chain((0..blocks).map(block_file)) {
        let bytes = fs::read(pack_path(out, &file))?;
        hash.update(&bytes);
        size += bytes.len();
    }
    let hash: String = hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    Ok(writeln!(std::io::stdout(), "files {}\nbytes {size}\nsha256 {hash}", blocks + 1)?)
}

/// Gives the number of blocks. The root comes last, so a pack that has one is whole.
fn write(solution: &Solution, folder: &Path) -> Result<u32> {
    let mut subspaces = match solution.scope() {
        scope if scope.is_whole() => coverage::beyond_tables(),
        scope => coverage::endings(scope.stones).collect(),
    };
    subspaces.sort();
    let file = Net::file(VARIANT).context("the evaluator is unknown")?;
    let net = Net::read(VARIANT, &file, &shipped::read(&file)?)?;
    progress::note("Fitting the model");
    let weights = training::train(solution, &net, &subspaces, &progress::bar(0))?;
    let mixer = Mixer::read(&weights).context("the weights cannot be read back")?;
    let model = Model { net: &net, mixer: &mixer };
    let mut writer = Writer { folder, solution, model, edition: model.fingerprint(), blocks: 0 };
    let remove = |file| fs::remove_file(pack_path(folder, &file)).is_ok();
    remove(root_file());
    progress::note("Coding and checking");
    let bar = progress::bar(subspaces.iter().copied().map(writer::slots).sum());
    let mut sections = Vec::new();
    for subspace in subspaces {
        let [mover, other] = subspace.stones;
        bar.set_message(format!("{mover} against {other}, {} in hand", subspace.hands[0]));
        sections.push((Place::new(subspace, 0), writer.add(subspace, &bar)?));
    }
    // A larger pack may have been here before.
    for block in writer.blocks.. {
        if !remove(block_file(block)) {
            break;
        }
    }
    writer::write(folder, &root_file(), &Root { weights, edition: writer.edition, sections })?;
    Ok(writer.blocks)
}
