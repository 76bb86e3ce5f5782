//! `morris bench-endings`

use std::hint::black_box;
use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use engine::tables::Tables;
use engine::{Engine, Level, Solved};
use fastrand::Rng;
use rules::{FEWEST_STONES, Game, MoveLimit, Position};

use super::{Solution, random_ending};
use crate::loading::load_to_play;
use crate::{progress, shipped};

const PROBES: usize = 200_000;
/// Some subspaces have no win, or one in a million.
const MOST_DRAWS: usize = 2_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The solution that defends. One of the shipped endings is enough
    #[arg(long, default_value = "solved/nine")]
    solution: PathBuf,
    /// The won positions to play out in each subspace
    #[arg(long, default_value_t = 100)]
    wins: usize,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let solution = Solution::open(&arguments.solution)?;
    let Solved { variant, ending_stones, .. } = super::pack::solved(solution.scope().variant)?;
    let (mut tables, mut engine, mut rng) = (Tables::default(), Engine::new(), Rng::with_seed(1));
    Tables::files(variant).iter().try_for_each(|file| shipped::supply(&mut tables, file))?;
    let mut out = std::io::stdout();
    writeln!(out, "mover\topponent\tns a probe\twins\tfinished\tfinished within the limit")?;
    let sizes = || FEWEST_STONES as usize..=ending_stones.into();
    let subspaces: Vec<[usize; 2]> = sizes().flat_map(|a| sizes().map(move |b| [a, b])).collect();
    let bar = progress::bar(subspaces.len() as u64);
    for counts in bar.wrap_iter(subspaces.into_iter()) {
        let mut positions =
            std::iter::repeat_with(|| random_ending(variant, counts.map(|n| n..=n), &mut rng))
                .flatten();
        let nanoseconds =
            time_probes(&tables, &positions.by_ref().take(PROBES).collect::<Vec<_>>());
        // A position that the solution lacks is kept, so that playing it reports the error.
        let wins = positions.take(MOST_DRAWS).filter(|p| solution.is_win(p).unwrap_or(true));
        let (mut played, mut finished) = (0, [0, 0]);
        for position in wins.take(arguments.wins) {
            played += 1;
            for (count, limit) in finished.iter_mut().zip([MoveLimit::Off, MoveLimit::Fifty]) {
                let game = Game::from_position(position, limit);
                *count +=
                    u32::from(turns_to_win(&mut engine, Level::Eight, &solution, game)?.is_some());
            }
        }
        let ([mover, opponent], [unlimited, limited]) = (counts, finished);
        let row =
            format!("{mover}\t{opponent}\t{nanoseconds:.0}\t{played}\t{unlimited}\t{limited}");
        bar.suspend(|| writeln!(out, "{row}"))?;
    }
    Ok(())
}

/// Scattered positions, so that little comes from the processor's caches.
fn time_probes(tables: &Tables, positions: &[Position]) -> f64 {
    let start = Instant::now();
    for position in positions {
        black_box(tables.probe(position));
    }
    start.elapsed().as_secs_f64() * 1e9 / positions.len() as f64
}

/// The turns in which a level, moving first, beats the longest defence, if it does.
pub(super) fn turns_to_win(
    engine: &mut Engine,
    level: Level,
    solution: &Solution,
    mut game: Game,
) -> Result<Option<usize>> {
    let attacker = game.position().side_to_move();
    while game.outcome().is_none() {
        let position = game.position();
        let turn = if position.side_to_move() == attacker {
            load_to_play(engine, &game, level, None)?;
            engine.choose(&game, (level, 0), level.limits(), &mut |_| ()).map(|choice| choice.turn)
        } else {
            solution.perfect_turns(&position)?.pop()
        };
        game.play(turn.context("no turn in a game that goes on")?)?;
    }
    let has_won = game.outcome().is_some_and(|outcome| outcome.winner == Some(attacker));
    Ok(has_won.then_some(game.turns().len()))
}
