//! `morris pack`

pub mod bench;
mod digest;
mod losses;
mod training;
mod writer;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use engine::Solved;
use engine::pack::format::{PackFile, Place, Root};
use engine::pack::{Mixer, Model, coverage};
use rules::Variant;

pub use self::digest::Digest;
use self::writer::Writer;
use super::default_folder;
use super::proof::build::{build_winning, has_winning};
use super::solver::{self, Detail, Scope, Solution};
use crate::{progress, shipped};

#[derive(clap::Args)]
pub struct Arguments {
    /// nine, nine-noflying or twelve [default: that of the solution, or else nine]
    #[arg(long)]
    variant: Option<Variant>,
    /// The game's solution. One with --max-stones gives a small pack of its endings
    /// [default: solved/VARIANT, which is solved first if need be, without distances]
    #[arg(long)]
    solution: Option<PathBuf>,
    /// The folder for the pack. A run that was stopped resumes
    #[arg(long)]
    out: PathBuf,
}

pub fn run(Arguments { variant, solution, out }: &Arguments) -> Result<()> {
    fs::create_dir_all(out).with_context(|| format!("cannot write to {}", out.display()))?;
    let wanted = variant.unwrap_or_default();
    let path = solution.clone().unwrap_or_else(|| default_folder(wanted));
    if solution.is_none() {
        let scope = Scope::whole(solved(wanted)?.variant);
        progress::note("Solving");
        solver::solve_for(&path, scope, Detail::Losses, &progress::bar(0))?;
    }
    let solution = Solution::open_for(&path, Detail::Losses)?;
    let scope = solution.scope();
    let is_wanted = variant.is_none_or(|variant| variant == scope.variant);
    ensure!(is_wanted, "{} holds {scope}, not {wanted}", path.display());
    let game = solved(scope.variant)?;
    write(game, &solution, out)?;
    Ok(write!(std::io::stdout(), "{}", Digest::of(game, out)?)?)
}

pub fn solved(variant: Variant) -> Result<Solved> {
    let games = Solved::ALL.map(|game| game.variant.id()).join(", ");
    Solved::of(variant).with_context(|| format!("{variant} has no pack; only these do: {games}"))
}

/// The root comes last, so a pack that has one is whole.
fn write(game: Solved, solution: &Solution, folder: &Path) -> Result<()> {
    let mut subspaces = match solution.scope() {
        scope if scope.is_whole() => coverage::beyond_tables(game),
        scope => coverage::endings(game.variant, scope.stones).collect(),
    };
    subspaces.sort();
    let net = shipped::net(game)?;
    progress::note("Fitting the model");
    let weights = training::train(solution, &net, &subspaces, &progress::bar(0))?;
    let mixer = Mixer::read(&weights).context("the weights cannot be read back")?;
    let model = Model { net: &net, mixer: &mixer };
    let edition = model.fingerprint(game.variant);
    let mut writer = Writer { game, folder, solution, model, edition, blocks: 0 };
    let remove = |file: PackFile| fs::remove_file(folder.join(file.name())).is_ok();
    remove(PackFile::root(game));
    progress::note("Coding and checking");
    let bar = progress::bar(subspaces.iter().map(|subspace| subspace.slots()).sum());
    let mut sections = Vec::new();
    for subspace in subspaces {
        let [mover, other] = subspace.stones;
        bar.set_message(format!("{mover} against {other}, {} in hand", subspace.hands[0]));
        sections.push((Place::new(subspace, 0), writer.add(subspace, &bar)?));
    }
    // A larger pack may have been here before.
    for block in writer.blocks.. {
        if !remove(PackFile::block(game, block)) {
            break;
        }
    }
    if game.has_winning_policy() && solution.scope().is_whole() && !has_winning(game, folder) {
        progress::note("Finding how White wins");
        progress::note(build_winning(solution, folder)?);
    }
    writer::write(folder, PackFile::root(game), &Root { weights, edition, sections })?;
    Ok(())
}
