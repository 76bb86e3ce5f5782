//! `morris policy`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::retrain::{Parts, retrain};
use super::walk::{Finding, Player, Seen, Walk};
use crate::data;
use crate::net::Net;
use crate::policy::Policy;
use crate::policy::format::{PIECE_EXCEPTIONS, Piece, PieceEntry, Root, piece_file, root_file};
use crate::rules::{Position, Side, Variant};
use crate::tools::solving::train::shipped_weights;
use crate::tools::solving::{Solution, default_folder};
use crate::tools::{progress, shipped};

#[derive(clap::Args)]
pub struct Arguments {
    /// The solution of the variant to play [default: solved/nine]
    #[arg(long)]
    solution: Option<PathBuf>,
    /// Rounds of retraining on 65,536 positions of the closure. With none, the evaluator decides
    #[arg(long, default_value_t = 200)]
    rounds: u32,
    /// How strongly it prefers the formations that it often reaches
    #[arg(long, default_value_t = 0.5)]
    steering: f32,
    /// Only measure the closure of one colour, and write nothing
    #[arg(long, value_parser = ["white", "black"])]
    measure: Option<String>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "static/data")]
    out: PathBuf,
}

/// A position's key, and the place in the ranking of the turn to play there.
type Exception = (u64, u8);

/// Plays as the instinct does, and notes an exception wherever that would lose.
struct Corrected<'a> {
    policy: Policy,
    solution: &'a Solution,
    exceptions: Mutex<Vec<Exception>>,
}

impl Player for Corrected<'_> {
    fn results(
        &self,
        positions: &[Position],
        seen: &Seen,
        results: &mut Vec<Position>,
    ) -> Result<()> {
        let (mut unaided, mut ends) = (Vec::new(), Vec::new());
        for position in positions {
            unaided
                .extend(self.policy.unaided_choices(position).iter().map(|&t| position.after(t)));
            ends.push(unaided.len());
        }
        let (loses, mut start) = (self.solution.are_wins(&unaided)?, 0);
        for (position, end) in positions.iter().zip(ends) {
            if loses[start..end].contains(&true) {
                results.push(self.correct(position, seen)?);
            } else {
                results.extend(&unaided[start..end]);
            }
            start = end;
        }
        Ok(())
    }
}

impl Corrected<'_> {
    /// Notes a safe turn, if possible one into a position that is covered already.
    fn correct(&self, position: &Position, seen: &Seen) -> Result<Position> {
        let mut best = None;
        for (turn, place) in self.policy.instinct().ranking(position).into_iter().zip(0..=u8::MAX) {
            let result = position.after(turn);
            if seen.has_result(&result) {
                best = Some((result, place));
                break;
            }
            if best.is_none() && !self.solution.is_win(&result)? {
                best = Some((result, place));
            }
        }
        let found = best.zip(self.policy.key(position));
        let ((result, place), key) = found.with_context(|| format!("no turn holds {position}"))?;
        self.exceptions.lock().map_err(|_| anyhow!("a thread failed"))?.push((key, place));
        Ok(result)
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let path = arguments.solution.clone().unwrap_or_else(|| default_folder(Variant::Nine));
    let solution = Solution::open(&path)?;
    let (scope, mut out) = (solution.scope(), std::io::stdout());
    ensure!(scope.is_whole(), "the solution is only of {scope}");
    let variant = scope.variant;
    // The small boards have no net of their own.
    let weights = shipped_weights(Net::file(variant).map_or(Variant::Nine, |_| variant))?;
    let start = Parts { weights, favours: Vec::new() };
    let parts = retrain(&solution, start, arguments.rounds, arguments.steering, arguments.seed)?;
    let policy = Policy::new(variant, parts.instinct(variant)?);
    let player = Corrected { policy, solution: &solution, exceptions: Mutex::default() };
    let mut walk = Walk::new(variant, &player)?;
    let mut exceptions = Vec::new();
    let is_wanted = |side: &Side| {
        arguments.measure.as_ref().is_none_or(|only| only.eq_ignore_ascii_case(&side.to_string()))
    };
    for side in Side::BOTH.into_iter().filter(is_wanted) {
        let Finding::NeverLoses(visited) = walk.side(side, &progress::bar(0))? else {
            bail!("the solution calls a lost game safe");
        };
        let mut new = player.exceptions.lock().map_err(|_| anyhow!("a thread failed"))?;
        writeln!(out, "{side}: {visited}, {} exceptions", new.len())?;
        exceptions.append(&mut new);
    }
    if arguments.measure.is_none() {
        exceptions.sort_unstable();
        let (files, bytes) = write(&arguments.out, variant, &parts, &exceptions)?;
        writeln!(out, "{files} files, {bytes} bytes")?;
    }
    Ok(())
}

/// Returns the number of files and their size.
fn write(
    folder: &Path,
    variant: Variant,
    parts: &Parts,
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
        pieces,
    };
    bytes += shipped::write(folder, &root_file(variant), &postcard::to_allocvec(&root)?)?;
    Ok((files, bytes))
}
