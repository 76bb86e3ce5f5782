//! The order of the work: distance by distance with empty hands, then back through the placements.

use std::cell::RefCell;
use std::path::Path;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;
use rules::PointSet;

use super::census::{self, Decided, Tally};
use super::journal::{self, Journal};
use super::packed;
use super::scope::{Hands, Kind, Scope, Stage};
use super::sealed::Folder;
use super::solution::{COUNTS_FILE, Detail};
use super::step::{Scratch, Step};
use super::table::{Layer, Table, Tables};

/// Solves whatever the folder still lacks. Files already there are checked and kept.
pub fn solve(path: &Path, scope: Scope, progress: &ProgressBar) -> Result<()> {
    solve_for(path, scope, Detail::Distances, progress)
}

pub(crate) fn solve_for(
    path: &Path,
    scope: Scope,
    detail: Detail,
    progress: &ProgressBar,
) -> Result<()> {
    ensure!(
        !(scope.is_whole() && scope.variant.rules().moves_while_placing),
        "{} mixes placing and moving, which the solver does not cover on so large a board",
        scope.variant
    );
    let folder = Folder::create(path, scope)?;
    let _lock = folder.lock()?;
    let (all_hands, placing) = (scope.measured_hands(), scope.placing_stages());
    let stages = scope.stages().into_iter().filter(|stage| !placing.contains(stage));
    let mut files: Vec<String> = stages.map(Stage::file_name).collect();
    if detail == Detail::Distances {
        files.extend(all_hands.iter().map(|hands| hands.distances_file_name()));
    }
    files.push(COUNTS_FILE.to_owned());
    if !are_sound(&folder, &files, progress)? {
        solve_by_distance(&folder, &all_hands, detail, progress)?;
    }
    // What `morris solve` has left stays whole.
    let drops_wins = !all_hands.iter().any(|hands| folder.has(&hands.distances_file_name()));
    solve_placing(&folder, &placing, drops_wins, progress)
}

/// With `drops_wins`, each table of wins is deleted once the losses before it are known.
fn solve_placing(
    folder: &Folder,
    stages: &[Stage],
    drops_wins: bool,
    progress: &ProgressBar,
) -> Result<()> {
    let scope = folder.scope;
    let is_spent = |wins: Stage| {
        let follows = |stage: &Stage| stage.after(true) == wins && folder.has(&stage.file_name());
        drops_wins && wins.kind == Kind::Wins && stages.iter().any(follows)
    };
    progress.set_length(progress.position() + stages.len() as u64);
    for &stage in stages {
        let later = stage.after(true);
        if !is_spent(stage) && !are_sound(folder, &[stage.file_name()], progress)? {
            progress.set_message(format!("placing, {} in hand", stage.mover_hand()));
            let later = Tables::from([(later, packed::load(folder, later)?)]);
            let mut table = Table::new(scope, stage);
            for layer in &mut table.layers {
                advance(layer, &Step::new(scope, stage, layer.variables, &later), |_, _| ());
            }
            packed::save(folder, stage, &table)?;
        }
        if stages.contains(&later) && is_spent(later) && folder.has(&later.file_name()) {
            std::fs::remove_file(folder.path.join(later.file_name()))?;
        }
        progress.inc(1);
    }
    Ok(())
}

/// Whether all the files are there. One that is there but damaged is an error.
fn are_sound(folder: &Folder, names: &[String], progress: &ProgressBar) -> Result<bool> {
    for name in names.iter().filter(|name| folder.has(name)) {
        progress.set_message(format!("checking {name}"));
        folder.read(name)?.all()?;
    }
    Ok(names.iter().all(|name| folder.has(name)))
}

fn solve_by_distance(
    folder: &Folder,
    all_hands: &[Hands],
    detail: Detail,
    progress: &ProgressBar,
) -> Result<()> {
    let scope = folder.scope;
    let tables = |kind| -> Tables {
        let stages = all_hands.iter().map(|&hands| Stage { kind, hands });
        stages.map(|stage| (stage, Table::new(scope, stage))).collect()
    };
    let (mut wins, mut losses) = (tables(Kind::Wins), tables(Kind::Losses));
    let mut distance = resume(folder, &mut wins, &mut losses)?;
    let mut forecast = Forecast::default();
    progress.set_position(distance as u64);
    progress.reset_eta();
    loop {
        progress.set_message(format!("wins and losses in {distance}"));
        let (target, source) =
            if distance % 2 == 1 { (&mut wins, &losses) } else { (&mut losses, &wins) };
        let (decided, rows, count) = advance_all(scope, target, source);
        if count == 0 {
            break;
        }
        journal::append(folder, distance, &decided, &rows)?;
        distance += 1;
        let left = forecast.distances_left(count) + scope.placing_stages().len();
        progress.set_length((distance + left) as u64);
        progress.inc(1);
    }
    progress.set_message("saving");
    for (stage, table) in wins.into_iter().chain(losses) {
        packed::save(folder, stage, &table)?;
    }
    let journal = Journal::open(folder)?;
    if detail == Detail::Distances {
        journal.write_distances(folder, all_hands)?;
    }
    let counts = census::table(scope, &journal.decided);
    folder.write(COUNTS_FILE, |file| Ok(file.write_all(counts.as_bytes())?))?;
    journal.delete(folder)
}

/// Brings the tables to where the journal ends, and returns the next distance.
fn resume(folder: &Folder, wins: &mut Tables, losses: &mut Tables) -> Result<usize> {
    let journal = Journal::open(folder)?;
    let next = journal.decided.len();
    if next == 0 {
        return Ok(0);
    }
    // Losses are not recorded. They follow from the wins that are shorter than they are.
    let (known, latest) = journal.split_at_last_loss();
    known.restore(wins)?;
    advance_all(folder.scope, losses, wins);
    latest.restore(wins)?;
    Ok(next)
}

/// One step in every table: the tallies, the new wins of each row, and how many bits were new.
fn advance_all(scope: Scope, tables: &mut Tables, later: &Tables) -> (Decided, Vec<Vec<u8>>, u64) {
    let (mut decided, mut rows, mut count) = (Vec::new(), Vec::new(), 0);
    for (&stage, table) in tables {
        let is_counted = stage.hands == Hands { owner: 0, other: 0 };
        for layer in &mut table.layers {
            let step = Step::new(scope, stage, layer.variables, later);
            let news = advance(layer, &step, |set, new| {
                let tally = if is_counted {
                    Tally::of_row(scope.variant, set, new)
                } else {
                    Tally::default()
                };
                let bytes =
                    if stage.kind == Kind::Wins { journal::encode(new) } else { Vec::new() };
                (tally, bytes, new.iter().map(|word| u64::from(word.count_ones())).sum::<u64>())
            });
            if is_counted {
                decided.push(news.iter().fold(Tally::default(), |sum, new| sum.plus(new.0)));
            }
            count += news.iter().map(|new| new.2).sum::<u64>();
            rows.extend(news.into_iter().map(|new| new.1));
        }
    }
    (decided, rows, count)
}

/// Adds what one step proves to a layer, and reports on the new bits of each row.
fn advance<T: Default + Send>(
    layer: &mut Layer,
    step: &Step,
    report: impl Fn(PointSet, &[u64]) -> T + Sync,
) -> Vec<T> {
    thread_local!(static SCRATCH: RefCell<Scratch> = RefCell::default());
    let words = layer.row_words();
    let rows = layer.bits.par_chunks_mut(words).zip(&mut layer.changed).zip(layer.rows.sets());
    rows.map(|((bits, changed), &set)| {
        SCRATCH.with_borrow_mut(|scratch| {
            let new =
                step.row(set, scratch).and_then(|found| keep_new(found, bits).then_some(found));
            *changed = new.is_some();
            new.map_or_else(T::default, |new| report(set, new))
        })
    })
    .collect()
}

/// Merges `found` into `known`, leaves only the new bits in it, and says whether there are any.
fn keep_new(found: &mut [u64], known: &mut [u64]) -> bool {
    let mut any = 0;
    for (found, known) in found.iter_mut().zip(known) {
        *found &= !*known;
        *known |= *found;
        any |= *found;
    }
    any != 0
}

/// Each distance decides fewer positions than the one before, at a roughly steady rate.
#[derive(Default)]
struct Forecast {
    logarithms: Vec<f64>,
}

impl Forecast {
    fn distances_left(&mut self, decided: u64) -> usize {
        const WINDOW: usize = 20;
        const SLOWEST_FALL: f64 = 0.1;
        let now = (decided as f64).ln();
        self.logarithms.push(now);
        let before = self.logarithms.iter().rev().nth(WINDOW).unwrap_or(&now);
        (now / ((before - now) / WINDOW as f64).max(SLOWEST_FALL)) as usize
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use rules::Variant;

    use super::*;

    /// A small board is solved all at once, so its placing can be done again in stages and compared.
    #[test]
    fn dropping_the_wins_leaves_the_same_losses_and_a_second_run_makes_none_again() {
        let (temporary, bar) = (tempfile::tempdir().unwrap(), ProgressBar::hidden());
        let (path, scope) = (temporary.path(), Scope::whole(Variant::ThreeDiagonals));
        solve(path, scope, &bar).unwrap();
        let turns = (1..=scope.stones).flat_map(|hand| [(hand, hand - 1), (hand, hand)]);
        let stages = Vec::from_iter(turns.flat_map(|(mover, waiter)| Stage::both(mover, waiter)));
        let file = |stage: &Stage| path.join(stage.file_name());
        let contents = || Vec::from_iter(stages.iter().map(|stage| fs::read(file(stage)).ok()));
        let mut expected = contents();
        for (stage, bytes) in stages.iter().zip(&mut expected) {
            fs::remove_file(file(stage)).unwrap();
            // Nothing comes before the empty board.
            bytes.take_if(|_| stage.kind == Kind::Wins && stage.hands.other < scope.stones);
        }
        let folder = Folder::open(path).unwrap();
        for done in [5, stages.len(), stages.len()] {
            solve_placing(&folder, &stages[..done], true, &bar).unwrap();
        }
        assert_eq!(contents(), expected);
    }
}
