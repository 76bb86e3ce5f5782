//! `morris policy`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use engine::evaluator::Net;
use engine::policy::Policy;
use engine::policy::format::{
    self, PIECE_EXCEPTIONS, Piece, PieceEntry, Root, piece_file, root_file,
};
use engine::policy::refuge::Refuge;
use engine::{Solved, data};
use rules::{Side, Variant};

use super::certificate::Identified;
use super::corrected::{Corrected, Exception};
use super::refuge;
use super::retrain::{Parts, Training, retrain};
use super::walk::{Finding, Walk};
use super::win_walk::{self, Checkpoint};
use super::winning::Winning;
use crate::solving::Solution;
use crate::solving::solver::Detail;
use crate::solving::train::shipped_weights;
use crate::{progress, shipped};

#[derive(clap::Args)]
pub struct Arguments {
    /// The solution of the game. Where White wins, so does the policy, and only --out counts
    #[arg(long, default_value = "solved/nine")]
    solution: PathBuf,
    /// Start from the instinct of the policy below this folder, not from the evaluator
    #[arg(long)]
    from: Option<PathBuf>,
    #[command(flatten)]
    training: Training,
    /// The most opposing stones in the refuge. Below 3 there is none
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(..=6))]
    refuge: u8,
    /// With this many stones in hand or more, it also keeps every won position won
    #[arg(long, default_value_t = 2)]
    keep_wins: u8,
    /// Only measure the closure of one colour, and write nothing
    #[arg(long, value_parser = ["white", "black"])]
    measure: Option<String>,
    #[arg(long, default_value = "static/data")]
    out: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let solution = Solution::open_for(&arguments.solution, Detail::Losses)?;
    let (scope, mut out) = (solution.scope(), std::io::stdout());
    ensure!(scope.is_whole(), "the solution is only of {scope}");
    let variant = scope.variant;
    if engine::is_won_by_white(variant) {
        return Ok(writeln!(out, "{}", build_winning(&solution, &arguments.out)?)?);
    }
    let solution = Solution::open(&arguments.solution)?;
    let start = first_parts(variant, arguments.from.as_deref())?;
    let refuge = refuge::list(&solution, arguments.refuge)?;
    writeln!(out, "refuge: {} lost positions", refuge.lost().len())?;
    let parts = retrain(&solution, &refuge, start, arguments.training)?;
    let policy = Policy::new(variant, parts.instinct(variant)?, refuge);
    let player = Corrected::new(&policy, &solution, arguments.keep_wins);
    let mut walk = Walk::new(variant, &player)?.without_tracing();
    let mut exceptions = Vec::new();
    let is_wanted = |side: &Side| {
        arguments.measure.as_ref().is_none_or(|only| only.eq_ignore_ascii_case(&side.to_string()))
    };
    for side in Side::BOTH.into_iter().filter(is_wanted) {
        let Finding::NeverLoses(visited) = walk.side(side, &progress::bar(0))? else {
            bail!("the solution calls a lost game safe");
        };
        let mut new = player.take_exceptions();
        writeln!(out, "{side}: {visited}, {} exceptions", new.len())?;
        exceptions.append(&mut new);
    }
    if arguments.measure.is_none() {
        exceptions.sort_unstable();
        let (files, bytes) = write(&arguments.out, variant, &parts, policy.refuge(), &exceptions)?;
        writeln!(out, "{files} files, {bytes} bytes")?;
    }
    Ok(())
}

/// Writes a policy by which White wins, and says what it is like. Its instinct is the evaluator as
/// it is shipped, so that the bytes are the same everywhere. A run that was stopped resumes.
pub fn build_winning(solution: &Solution, folder: &Path) -> Result<String> {
    let variant = solution.scope().variant;
    let parts = first_parts(variant, None)?;
    let policy =
        Policy::new(variant, parts.instinct(variant)?, Refuge::new(variant, 0, Vec::new()));
    // A checkpoint is of one instinct alone.
    let name = format!("policy-{:08x}", crc32fast::hash(&Net::contents(&parts.weights)));
    let (kept, mut memory) = (solution.folder(), Winning::memory(solution)?);
    let (start, exceptions): (Option<Checkpoint>, _) = match kept.has(&name) {
        true => postcard::from_bytes(kept.read(&name)?.all()?)?,
        false => (None, Vec::new()),
    };
    if let Some(Checkpoint { stones, .. }) = start {
        progress::note(format_args!("Resuming with {stones} stones"));
    }
    let player = Winning::new(&policy, solution, &mut memory, exceptions);
    let wins = win_walk::walk_from(start, variant, &player, &progress::bar(0), |checkpoint| {
        let bytes = postcard::to_allocvec(&(Some(checkpoint), &*player.exceptions()))?;
        kept.write(&name, |file| Ok(file.write_all(&bytes)?))
    })?;
    let exceptions = player.exceptions();
    let (files, bytes) = write(folder, variant, &parts, policy.refuge(), &exceptions)?;
    std::fs::remove_file(kept.path.join(name))?;
    Ok(format!("{wins}{} exceptions in {files} files, {bytes} bytes", exceptions.len()))
}

/// Whether an earlier run has left all of that, with the same instinct.
pub fn has_winning(Solved { variant, .. }: Solved, folder: &Path) -> bool {
    let weights = |from| first_parts(variant, from).map(|parts| parts.weights).ok();
    weights(Some(folder)) == weights(None) && Identified::read(variant, Some(folder)).is_ok()
}

fn first_parts(variant: Variant, from: Option<&Path>) -> Result<Parts> {
    let Some(folder) = from else {
        // The small boards have no net of their own.
        let weights =
            shipped_weights(Net::file(variant).map_or(Variant::Nine, |_| variant).into())?;
        return Ok(Parts { weights, favours: Vec::new() });
    };
    let file = root_file(variant);
    let parts = Root::read(variant, &shipped::read_below(folder, &file)?);
    parts.and_then(|root| Parts::of(&root)).with_context(|| format!("cannot use {file}"))
}

/// Returns the number of files and their size.
fn write(
    folder: &Path,
    variant: Variant,
    parts: &Parts,
    refuge: &Refuge,
    exceptions: &[Exception],
) -> Result<(usize, usize)> {
    let (mut rest, mut pieces, mut bytes) = (exceptions, Vec::new(), 0);
    while let Some(&(first_key, _)) = rest.first() {
        let fits = rest.partition_point(|&(key, _)| key - first_key <= u32::MAX.into());
        let (taken, later) = rest.split_at(fits.min(PIECE_EXCEPTIONS));
        let (offsets, places) =
            taken.iter().map(|&(key, place)| ((key - first_key) as u32, place)).unzip();
        let contents = Piece { offsets, places }.encode()?;
        bytes += shipped::write(folder, &piece_file(variant, pieces.len()), &contents)?;
        let last_key = taken[taken.len() - 1].0;
        pieces.push(PieceEntry { first_key, last_key, checksum: crc32fast::hash(&contents) });
        rest = later;
    }
    let files = pieces.len() + 1;
    // The pieces of an earlier, larger policy would otherwise be published with this one.
    let stale = (pieces.len()..).map(|index| folder.join(piece_file(variant, index).path()));
    stale.take_while(|path| path.exists()).try_for_each(std::fs::remove_file)?;
    let root = Root {
        weights: Net::contents(&parts.weights),
        favours: data::deflate(&parts.favours),
        refuge_stones: refuge.stones(),
        refuge_losses: format::pack_keys(refuge.lost())?,
        pieces,
    };
    bytes += shipped::write(folder, &root_file(variant), &postcard::to_allocvec(&root)?)?;
    Ok((files, bytes))
}
